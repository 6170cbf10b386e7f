// `decant.TextStream`.
#include "decant/engine/text_stream.hpp"

#include <nanobind/stl/string.h>

#include <string>

#include "module.hpp"

namespace binding {
namespace {

using decant::TextStream;

void construct(TextStream* self, nb::handle request, const nb::callable& spell) {
  new (self) TextStream(*RequestArgument(request), [spell](Token token) {
    const nb::object piece = spell(token);
    if (nb::isinstance<nb::str>(piece)) return nb::cast<std::string>(piece);
    if (!nb::isinstance<nb::bytes>(piece)) refuse_type("what spell returns", piece, "bytes or a str");
    return std::string(nb::bytes(piece).c_str(), nb::len(piece));
  });
}

nb::object decoded(const std::string& text) {
  return nb::bytes(text.data(), text.size()).attr("decode")("utf-8", "replace");
}

}

void bind_text_stream(nb::module_& core) {
  nb::class_<TextStream>(core, "TextStream", "An output's text, cut at the request's stop strings.")
      .def("__init__", construct, "request"_a, "spell"_a)
      .def(
          "add", [](TextStream& stream, Token token) { return decoded(stream.add(token)); }, "token"_a)
      .def("finish", [](TextStream& stream) { return decoded(stream.finish()); })
      .def_prop_ro("text", [](const TextStream& stream) { return decoded(stream.text()); })
      .def_prop_ro("stopped", [](const TextStream& stream) { return stream.cut().has_value(); });
}

}
