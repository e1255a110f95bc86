#include "publish/site/wf-site-source.h"

#include <glib/gi18n-lib.h>

#include "base/wf-text.h"
#include "wf-site-data.h"

#define FOLDER "/org/wayfinder/Wayfinder/site/"

static GString *
append_source (GString *out, const char *name)
{
  g_autofree char *path = g_strconcat (FOLDER, name, NULL);
  g_autoptr (GBytes) source = g_resource_lookup_data (wf_site_get_resource (), path, 0, NULL);

  return g_string_append_len (out, g_bytes_get_data (source, NULL), (gssize) g_bytes_get_size (source));
}

/* Spares visitors the comments that have lines to themselves, and the indentation. No text in the sources
 * spans lines. */
static GString *
condense (GString *source)
{
  g_autoptr (GString) whole = source;
  g_autoptr (GRegex) idle =
      g_regex_new ("^ *(/\\*([^*]|\\*(?!/))*+\\*/|//.*)?\\n|^ +", G_REGEX_MULTILINE | G_REGEX_RAW, 0, NULL);
  g_autofree char *rest = g_regex_replace_literal (idle, whole->str, -1, 0, "", 0, NULL);

  return g_string_new (rest);
}

GString *
wf_site_source_build_style (void)
{
  return condense (append_source (g_string_new (NULL), "site.css"));
}

/* The scripts only declare things until the document is ready, so any order will do. */
GString *
wf_site_source_build_script (void)
{
  g_auto (GStrv) names = g_resource_enumerate_children (wf_site_get_resource (), FOLDER, 0, NULL);
  GString *out = g_string_new ("\"use strict\";\n");

  qsort (names, g_strv_length (names), sizeof *names, wf_text_compare_indirect);
  for (gsize i = 0; names[i] != NULL; i++) {
    if (g_str_has_suffix (names[i], ".js"))
      append_source (out, names[i]);
  }
  return condense (out);
}

static void
fill (GString *html, const char *blank, const char *text)
{
  g_autofree char *escaped = g_markup_escape_text (text, -1);

  g_string_replace (html, blank, escaped, 0);
}

GString *
wf_site_source_build_index (const char *title, const WfSiteParts *files)
{
  GString *html = append_source (g_string_new (NULL), "index.html");

  fill (html, "{style}", files->style);
  fill (html, "{script}", files->script);
  fill (html, "{content}", files->content);
  /* Translators: the code of your language, which tells a screen reader how to speak the visitor page. */
  fill (html, "{language}", C_ ("language code", "en"));
  fill (html, "{loading}",
        _ ("Loading the map… If it does not appear, reload this page. It needs JavaScript."));

  /* Last, since a title may look like a blank. */
  fill (html, "{title}", title);
  return html;
}
