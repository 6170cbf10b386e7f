#include "arrays.hpp"

#include <nanobind/stl/string.h>

#include <array>
#include <string_view>

namespace binding {
namespace {

using decant::detail::concat;
using View = nb::ndarray<nb::ro>;

constexpr ErrorCode bad_shape = ErrorCode::invalid_shape;

/// The few parts of PyTorch that a call needs, found in the running interpreter. They are never released.
struct Torch {
  nb::handle package;
  nb::handle tensor = nb::object(package.attr("Tensor")).release();
  nb::handle from_dlpack = nb::object(package.attr("from_dlpack")).release();

  // `Tensor.__dlpack__` takes ten times as long, and refuses logits that have a gradient.
  nb::handle to_dlpack = nb::object(package.attr("utils").attr("dlpack").attr("to_dlpack")).release();

  /// Null unless the program has imported it.
  static const Torch* get() {
    static std::optional<Torch> torch;
    if (!torch) {
      const nb::handle package = PyDict_GetItemString(PyImport_GetModuleDict(), "torch");
      if (package.is_valid() && nb::hasattr(package, "from_dlpack")) torch = Torch{package.inc_ref()};
    }
    return torch ? &*torch : nullptr;
  }

  static bool owns(nb::handle array) {
    return get() != nullptr && PyObject_TypeCheck(array.ptr(), reinterpret_cast<PyTypeObject*>(get()->tensor.ptr()));
  }

  Stream current_stream(int device) const {
    return nb::cast<Stream>(package.attr("_C").attr("_cuda_getCurrentRawStream")(device));
  }
};

std::string name_of(int device) { return device == Place::host ? "cpu" : concat("cuda:", device); }

int device_of(const char* name, const View& view) {
  const int type = view.device_type();
  if (type == nb::device::cpu::value || type == nb::device::cuda_host::value) return Place::host;
  if (type == nb::device::cuda::value || type == nb::device::cuda_managed::value) return view.device_id();
  refuse(ErrorCode::unsupported, name, " lies on a device of DLPack's type ", type, "; it must be a CPU or a CUDA GPU");
}

View view_of(const char* name, nb::handle given, Stream stream, bool written = false) {
  nb::object source = nb::borrow(given);
  if (Torch::owns(given)) {
    source = Torch::get()->to_dlpack(given);
  } else if (!nb::hasattr(given, "__dlpack__")) {
    refuse_type(name, given, "an array that supports DLPack, as NumPy's and PyTorch's do");
  } else if (stream != 0 && nb::cast<int>(given.attr("__dlpack_device__")()[0]) != nb::device::cpu::value) {
    source = given.attr("__dlpack__")("stream"_a = stream);  // Its library orders the stream after its own work.
  }
  if (nb::ndarray<> writable; written && nb::try_cast(source, writable, false)) return View(writable);
  if (View view; !written && nb::try_cast(source, view, false)) return view;
  refuse(bad_shape, name, written ? " must be a writable array" : " could not be exported", " by DLPack; its type is ",
         nb::str(nb::getattr(given, "dtype", nb::none())).c_str());
}

std::string type_of(const View& view) {
  constexpr std::array kinds{"int", "uint", "float", "handle", "bfloat", "complex"};
  const nb::dlpack::dtype type = view.dtype();
  if (type == nb::dtype<bool>()) return "bool";
  return concat(type.code < kinds.size() ? kinds.at(type.code) : "a float of ", int{type.bits});
}

std::string shape_of(const View& view) {
  std::string text;
  for (std::size_t i = 0; i < view.ndim(); ++i) text += concat(i == 0 ? "" : ", ", view.shape(i));
  return "(" + text + ")";
}

/// An array as rows of its last dimension.
struct Rows {
  std::int64_t count = 1;
  std::int64_t width;
  std::int64_t stride;

  Rows(const char* name, const View& view, std::size_t dimensions) {
    if (view.ndim() < 1 || view.ndim() > dimensions) {
      refuse(bad_shape, name, " has the shape ", shape_of(view), "; it must have from 1 to ", dimensions, " dimensions",
             view.ndim() == 3 ? ". Pass [:, -1] for the last position of each sequence, or [0] for one sequence" : "");
    }
    const std::size_t last = view.ndim() - 1;
    width = stride = view.shape_ptr()[last];
    if (width > 1 && view.stride(last) != 1 && view.size() != 0) {
      refuse(bad_shape, name, " is not contiguous along its last dimension, whose stride is ", view.stride(last),
             "; pass a contiguous copy");
    }
    for (std::size_t i = last; i-- > 0; count *= view.shape_ptr()[i]) {
      if (view.shape(i) <= 1) continue;
      if (count == 1) stride = view.stride(i);
      if (view.stride(i) != count * stride || stride < width) {
        refuse(bad_shape, name, " has rows that overlap, run backwards or are unevenly spaced; pass a contiguous copy");
      }
    }
  }
};

decant::Logits logits_in(const char* name, const View& view, std::size_t dimensions) {
  using Code = nb::dlpack::dtype_code;
  const auto is = [&](Code code, std::uint8_t bits) {
    return view.dtype() == nb::dlpack::dtype{static_cast<std::uint8_t>(code), bits, 1};
  };
  if (!is(Code::Float, 32) && !is(Code::Float, 16) && !is(Code::Bfloat, 16) && !is(Code::Float, 64)) {
    refuse(bad_shape, name, " has the type ", type_of(view), "; it must be float32, float16, bfloat16 or float64");
  }
  const decant::Element element = is(Code::Float, 32)   ? decant::Element::f32
                                  : is(Code::Float, 16) ? decant::Element::f16
                                  : is(Code::Float, 64) ? decant::Element::f64
                                                        : decant::Element::bf16;
  const Rows rows(name, view, dimensions);
  return {view.data(), element, rows.count, rows.width, rows.stride};
}

template <class T>
decant::Span<T> dense(const char* name, const View& view, const char* wanted) {
  if (view.dtype() != nb::dtype<T>()) refuse(bad_shape, name, " has the type ", type_of(view), "; it must be ", wanted);
  if (view.ndim() > 0) {
    const Rows rows(name, view, 2);
    if (rows.stride != rows.width) refuse(bad_shape, name, " has gaps between its rows; pass a contiguous copy");
  }
  return {static_cast<T*>(const_cast<void*>(view.data())), view.size()};
}

bool is_collection(nb::handle given) {
  return PySequence_Check(given.ptr()) != 0 && !nb::isinstance<nb::str>(given) && !nb::isinstance<nb::bytes>(given);
}

nb::object as_sequence(const char* name, nb::handle given, const char* wanted) {
  if (given.is_none()) return nb::tuple();
  nb::object items = nb::hasattr(given, "tolist") ? given.attr("tolist")() : nb::borrow(given);
  if (!is_collection(items)) refuse_type(name, items, wanted);
  return items;
}

}

Place Place::named(nb::handle device, std::optional<Stream> stream) {
  const nb::str text(device);
  const std::string_view name = text.c_str();
  if (name == "cpu") {
    if (stream) refuse(ErrorCode::invalid_option, "a stream is given, but the device is the cpu");
    return {};
  }
  const Torch* const torch = Torch::get();
  const bool follows_torch = torch != nullptr && nb::cast<bool>(torch->package.attr("cuda").attr("is_initialized")());
  Place place{0};
  if (name == "cuda") {
    if (follows_torch) place.device = nb::cast<int>(torch->package.attr("cuda").attr("current_device")());
  } else if (name.starts_with("cuda:") && name.size() > 5 && name.size() < 9 &&
             name.find_first_not_of("0123456789", 5) == std::string_view::npos) {
    place.device = std::stoi(std::string(name.substr(5)));
  } else {
    refuse(ErrorCode::invalid_option, "device is '", name, "'; it must be cpu, cuda, or cuda:N");
  }
  place.stream = stream ? *stream : follows_torch ? torch->current_stream(place.device) : 0;
  return place;
}

Arrays::Arrays(nb::handle logits, std::size_t dimensions, std::optional<Stream> stream)
    : first_(view_of("logits", logits, stream.value_or(0))),
      library_(Torch::owns(logits) ? Library::torch : Library::numpy),
      place_{device_of("logits", first_)},
      logits_(logits_in("logits", first_, dimensions)) {
  if (place_.device == Place::host) return;
  if (library_ != Library::torch) library_ = Library::other;
  place_.stream = stream ? *stream : library_ == Library::torch ? Torch::get()->current_stream(place_.device) : 0;
}

Arrays::Arrays(nb::handle logits, std::size_t dimensions, const Place& home)
    : Arrays(logits, dimensions, Torch::owns(logits) ? std::nullopt : std::optional(home.stream)) {
  if (place_.device != home.device) {
    refuse(bad_shape, "logits lies on ", name_of(place_.device), ", and this object was made with device='",
           name_of(home.device), "'");
  }
  if (place_.stream != home.stream) {
    refuse(ErrorCode::invalid_state, "the current stream is ", place_.stream, ", and this object works on the stream ",
           home.stream, "; make it and use it under one stream");
  }
}

const Arrays::View& Arrays::read(const char* name, nb::handle given, bool written) {
  const View& view = others_.emplace_back(view_of(name, given, place_.stream, written));
  if (const int device = device_of(name, view); device != place_.device) {
    refuse(bad_shape, name, " lies on ", name_of(device), ", and logits on ", name_of(place_.device));
  }
  return view;
}

decant::Bitmask Arrays::mask(nb::handle given) {
  if (given.is_none()) return {};
  const View& view = read("mask", given);
  if (view.dtype() != nb::dtype<std::int32_t>() && view.dtype() != nb::dtype<std::uint32_t>()) {
    refuse(bad_shape, "mask has the type ", type_of(view), "; it must be int32, with a bit for each token");
  }
  const Rows rows("mask", view, 3);
  return {static_cast<const std::int32_t*>(view.data()), rows.count, rows.width, rows.stride};
}

std::optional<decant::Logits> Arrays::more_logits(const char* name, nb::handle given) {
  return given.is_none() ? std::nullopt : std::optional(logits_in(name, read(name, given), 3));
}

decant::Span<const float> Arrays::floats(const char* name, nb::handle given) {
  return given.is_none() ? decant::Span<const float>() : dense<const float>(name, read(name, given), "float32");
}

decant::Span<std::int32_t> Arrays::integers(const char* name, nb::handle given, bool written) {
  return given.is_none() ? decant::Span<std::int32_t>()
                         : dense<std::int32_t>(name, read(name, given, written), "int32");
}

void Arrays::check_last(const char* name, std::size_t dimensions, std::int64_t first, const char* each) const {
  if (others_.back().ndim() != dimensions || others_.back().shape_ptr()[0] == first) return;
  refuse(bad_shape, name, " has the shape ", shape_of(others_.back()), "; its first dimension must be ", first,
         ", one for each ", each);
}

std::vector<std::int64_t> Arrays::last_shape() const {
  return {others_.back().shape_ptr(), others_.back().shape_ptr() + others_.back().ndim()};
}

std::int64_t integer_of(const char* name, nb::handle given) {
  const nb::object whole = PyBool_Check(given.ptr()) ? nb::object() : nb::steal(PyNumber_Index(given.ptr()));
  if (!whole.is_valid()) {
    PyErr_Clear();
    refuse_type(name, given, "an int");
  }
  std::int64_t value = 0;
  if (!nb::try_cast(whole, value)) refuse(ErrorCode::invalid_option, name, " does not fit in 64 bits");
  return value;
}

std::vector<std::int32_t> list_of(const char* name, nb::handle given) {
  const nb::object items = as_sequence(name, given, "a sequence of ints");
  if (nb::len(items) > decant::limits::history) {
    refuse(ErrorCode::invalid_option, name, " holds ", nb::len(items), " items; the limit is ",
           decant::limits::history);
  }
  if (nb::len(items) == 1 && is_collection(items[0])) {
    throw nb::type_error(concat(name, " has two dimensions; pass its first row, as [0]").c_str());
  }
  const std::string item_name = concat("an item of ", name);
  std::vector<std::int32_t> list;
  list.reserve(nb::len(items));
  for (const nb::handle item : items) {
    const std::int64_t value = integer_of(item_name.c_str(), item);
    if (value != list.emplace_back(static_cast<std::int32_t>(value))) {
      refuse(ErrorCode::invalid_option, name, " holds ", value, ", which does not fit in 32 bits");
    }
  }
  return list;
}

std::vector<std::vector<std::int32_t>> lists_of(const char* name, nb::handle given) {
  const std::string item_name = concat("each item of ", name);
  std::vector<std::vector<std::int32_t>> lists;
  for (const nb::handle item : as_sequence(name, given, "a sequence of sequences of ints")) {
    lists.push_back(list_of(item_name.c_str(), item));
  }
  return lists;
}

nb::object array_over(void* data, nb::dlpack::dtype type, decant::Span<const std::size_t> shape,
                      const std::int64_t* strides, nb::handle owner, const Place& place, Library library) {
  const bool on_host = place.device == Place::host;
  const auto exported = [&]<class... Framework>() {
    return nb::cast(nb::ndarray<Framework...>(data, shape.size(), shape.data(), owner, strides, type,
                                              on_host ? nb::device::cpu::value : nb::device::cuda::value,
                                              on_host ? 0 : place.device));
  };
  if (library == Library::torch) return Torch::get()->from_dlpack(exported.operator()<>());
  return library == Library::numpy ? exported.operator()<nb::numpy>() : exported.operator()<nb::array_api>();
}

}
