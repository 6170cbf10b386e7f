// The module `decant._core`, and its errors.
#include "module.hpp"

#include <nanobind/stl/string.h>

#include <array>
#include <cstddef>
#include <exception>
#include <string>
#include <string_view>

namespace binding {
namespace {

void translate(const std::exception_ptr& thrown, void* type) {
  constexpr std::array codes{"invalid_option", "invalid_shape", "invalid_text", "invalid_state", "invalid_logit",
                             "no_candidate",   "unsupported",   "model",        "device",        "communicator"};
  static_assert(codes.size() == static_cast<std::size_t>(ErrorCode::communicator) + 1);
  try {
    std::rethrow_exception(thrown);
  } catch (const decant::Error& error) {
    // A message may quote a cut-off part of a line. The adapter's options are plain keywords here.
    const std::string_view text = error.what();
    const nb::object message = nb::bytes(text.data(), text.size()).attr("decode")("utf-8", "replace");
    const nb::handle kind(static_cast<PyObject*>(type));
    const nb::object raised = kind(message.attr("replace")("ConfigOptions::", "the keyword "));
    raised.attr("code") = codes.at(static_cast<std::size_t>(error.code()));
    PyErr_SetObject(kind.ptr(), raised.ptr());
  }
}

void bind_error(nb::module_& core) {
  const nb::object type = nb::steal(PyErr_NewExceptionWithDoc(
      "decant.Error", "What decant raises. Its `code` names the kind of cause.", PyExc_ValueError, nullptr));
  core.attr("Error") = type;
  nb::register_exception_translator(translate, type.inc_ref().ptr());
}

}

void refuse_type(const char* name, nb::handle given, const char* wanted) {
  throw nb::type_error(
      decant::detail::concat(name, " has the type ", nb::inst_name(given).c_str(), "; it must be ", wanted).c_str());
}

}

NB_MODULE(_core, core) {
  using namespace binding;
  core.attr("__version__") =
      decant::detail::concat(DECANT_VERSION_MAJOR, ".", DECANT_VERSION_MINOR, ".", DECANT_VERSION_PATCH);
#ifdef DECANT_PYTHON_CUDA
  core.attr("built_with_cuda") = true;
#else
  core.attr("built_with_cuda") = false;
#endif
  for (const auto bind : {bind_error, bind_request, bind_results, bind_sample, bind_score, bind_batch, bind_beams,
                          bind_config, bind_text_stream}) {
    bind(core);
  }
}
