// The English names of Whisper's languages. Its files list only their codes, and people write either.
#pragma once

#include <algorithm>
#include <cstddef>
#include <string>
#include <string_view>

#include "decant/core/checks.hpp"

namespace decant { inline namespace DECANT_ABI { namespace detail {

inline constexpr std::string_view language_codes =
    " afrikaans=af albanian=sq amharic=am arabic=ar armenian=hy assamese=as azerbaijani=az bashkir=ba basque=eu "
    "belarusian=be bengali=bn bosnian=bs breton=br bulgarian=bg burmese=my cantonese=yue castilian=es catalan=ca "
    "chinese=zh croatian=hr czech=cs danish=da dutch=nl english=en estonian=et faroese=fo finnish=fi flemish=nl "
    "french=fr galician=gl georgian=ka german=de greek=el gujarati=gu haitian=ht haitian_creole=ht hausa=ha "
    "hawaiian=haw hebrew=he hindi=hi hungarian=hu icelandic=is indonesian=id italian=it japanese=ja javanese=jw "
    "kannada=kn kazakh=kk khmer=km korean=ko lao=lo latin=la latvian=lv letzeburgesch=lb lingala=ln lithuanian=lt "
    "luxembourgish=lb macedonian=mk malagasy=mg malay=ms malayalam=ml maltese=mt mandarin=zh maori=mi marathi=mr "
    "moldavian=ro moldovan=ro mongolian=mn myanmar=my nepali=ne norwegian=no nynorsk=nn occitan=oc panjabi=pa "
    "pashto=ps persian=fa polish=pl portuguese=pt punjabi=pa pushto=ps romanian=ro russian=ru sanskrit=sa "
    "serbian=sr shona=sn sindhi=sd sinhala=si sinhalese=si slovak=sk slovenian=sl somali=so spanish=es "
    "sundanese=su swahili=sw swedish=sv tagalog=tl tajik=tg tamil=ta tatar=tt telugu=te thai=th tibetan=bo "
    "turkish=tr turkmen=tk ukrainian=uk urdu=ur uzbek=uz valencian=ca vietnamese=vi welsh=cy yiddish=yi yoruba=yo ";

/// The key in `lang_to_id` for a name, a code or that key itself, in lower case: `<|fr|>` for "french" or "fr".
inline std::string token_of_language(std::string language) {
  if (language.starts_with("<|")) return language;
  std::replace(language.begin(), language.end(), ' ', '_');
  const std::size_t found = language_codes.find(concat(" ", language, "="));
  if (found == std::string_view::npos) return concat("<|", language, "|>");
  const std::size_t code = found + language.size() + 2;
  return concat("<|", language_codes.substr(code, language_codes.find(' ', code) - code), "|>");
}

}}}
