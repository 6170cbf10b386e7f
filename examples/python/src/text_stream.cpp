// `decant.TextStream`.
#include "decant/engine/text_stream.hpp"

#include <array>
#include <string>

#include "module.hpp"

namespace binding {
namespace {

nb::object decoded(const std::string& text) {
  return nb::bytes(text.data(), text.size()).attr("decode")("utf-8", "replace");
}

class TextStream {
 public:
  TextStream(nb::handle request, const nb::callable& spell)
      : spell_(spell), stream_(*RequestArgument(request), [this](Token token) { return bytes_of(token); }) {}
  TextStream(const TextStream&) = delete;
  TextStream& operator=(const TextStream&) = delete;
  ~TextStream() = default;

  nb::object add(Token token) { return decoded(stream_.add(token)); }
  nb::object finish() { return decoded(stream_.finish()); }
  nb::object text() const { return decoded(stream_.text()); }
  bool stopped() const { return stream_.cut().has_value(); }

  // The speller often refers back to the stream's owner, so the garbage collector must see it.
  static int traverse(PyObject* self, visitproc visit, void* arg) {
    Py_VISIT(Py_TYPE(self));
    if (nb::inst_ready(self)) Py_VISIT(nb::inst_ptr<TextStream>(self)->spell_.ptr());
    return 0;
  }

  static int clear(PyObject* self) {
    if (nb::inst_ready(self)) nb::inst_ptr<TextStream>(self)->spell_ = nb::none();
    return 0;
  }

 private:
  std::string bytes_of(Token token) const {
    const nb::object piece = spell_(token);
    if (!nb::isinstance<nb::bytes>(piece)) {
      refuse_type("what spell returns", piece, "bytes, since a token may hold only a part of a character");
    }
    return {nb::bytes(piece).c_str(), nb::len(piece)};
  }

  nb::object spell_;
  decant::TextStream stream_;
};

}

void bind_text_stream(nb::module_& core) {
  static std::array slots{PyType_Slot{Py_tp_traverse, reinterpret_cast<void*>(TextStream::traverse)},
                          PyType_Slot{Py_tp_clear, reinterpret_cast<void*>(TextStream::clear)}, PyType_Slot{}};
  nb::class_<TextStream>(core, "TextStream", "An output's text, cut at the request's stop strings.",
                         nb::type_slots(slots.data()))
      .def(nb::init<nb::handle, const nb::callable&>(), "request"_a, "spell"_a)
      .def("add", &TextStream::add, "token"_a)
      .def("finish", &TextStream::finish)
      .def_prop_ro("text", &TextStream::text)
      .def_prop_ro("stopped", &TextStream::stopped);
}

}
