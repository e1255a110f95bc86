#include "trace/names/wf-language-pack.h"

#include <glib/gi18n-lib.h>

#include "base/wf-error.h"

/* The first row that starts the tag wins. */
static const struct {
  const char *tag, *pack;
} packs[] = {
  { "sr-latn", "srp_latn" }, { "zh-hant", "chi_tra" }, { "zh-hk", "chi_tra" }, { "zh-tw", "chi_tra" },
  { "af", "afr" },           { "am", "amh" },          { "ar", "ara" },        { "az", "aze" },
  { "be", "bel" },           { "bg", "bul" },          { "bn", "ben" },        { "bs", "bos" },
  { "ca", "cat" },           { "cs", "ces" },          { "cy", "cym" },        { "da", "dan" },
  { "de", "deu" },           { "el", "ell" },          { "en", "eng" },        { "eo", "epo" },
  { "es", "spa" },           { "et", "est" },          { "eu", "eus" },        { "fa", "fas" },
  { "fi", "fin" },           { "fo", "fao" },          { "fr", "fra" },        { "ga", "gle" },
  { "gd", "gla" },           { "gl", "glg" },          { "gu", "guj" },        { "he", "heb" },
  { "hi", "hin" },           { "hr", "hrv" },          { "hu", "hun" },        { "hy", "hye" },
  { "id", "ind" },           { "is", "isl" },          { "it", "ita" },        { "ja", "jpn" },
  { "ka", "kat" },           { "kk", "kaz" },          { "km", "khm" },        { "kn", "kan" },
  { "ko", "kor" },           { "lb", "ltz" },          { "lo", "lao" },        { "lt", "lit" },
  { "lv", "lav" },           { "mi", "mri" },          { "mk", "mkd" },        { "ml", "mal" },
  { "mn", "mon" },           { "mr", "mar" },          { "ms", "msa" },        { "mt", "mlt" },
  { "my", "mya" },           { "nb", "nor" },          { "ne", "nep" },        { "nl", "nld" },
  { "nn", "nor" },           { "no", "nor" },          { "pa", "pan" },        { "pl", "pol" },
  { "pt", "por" },           { "ro", "ron" },          { "ru", "rus" },        { "si", "sin" },
  { "sk", "slk" },           { "sl", "slv" },          { "sq", "sqi" },        { "sr", "srp" },
  { "sv", "swe" },           { "sw", "swa" },          { "ta", "tam" },        { "te", "tel" },
  { "th", "tha" },           { "tl", "fil" },          { "tr", "tur" },        { "uk", "ukr" },
  { "ur", "urd" },           { "uz", "uzb" },          { "vi", "vie" },        { "zh", "chi_sim" },
};

char *
wf_language_pack_from_tag (const char *tag, GError **error)
{
  g_autofree char *lower = g_strdelimit (g_ascii_strdown (tag, -1), "_", '-');

  for (gsize i = 0; i < G_N_ELEMENTS (packs); i++) {
    const gsize length = strlen (packs[i].tag);

    if (g_str_has_prefix (lower, packs[i].tag) && (lower[length] == '\0' || lower[length] == '-'))
      return g_strdup (packs[i].pack);
  }

  /* A language with no code of two letters has the same three in a tag and in a pack. */
  if (strspn (lower, G_CSET_a_2_z) == 3 && (lower[3] == '\0' || lower[3] == '-'))
    return g_strndup (lower, 3);

  g_autofree char *shown = g_utf8_make_valid (tag, -1);

  wf_fail (error, WF_ERROR_INVALID,
           _ ("Names cannot be read in the language “%s”. Give a tag such as en, fr or zh-Hant."), shown);
  return NULL;
}

gboolean
wf_language_pack_fail_missing (const char *pack, GError **error)
{
  g_autofree char *suffix = g_strdelimit (g_strdup (pack), "_", '-');

  return wf_fail (error, WF_ERROR_UNSUPPORTED,
                  _ ("To read names in this language, install the package tesseract-ocr-%s"), suffix);
}
