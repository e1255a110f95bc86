#include "app/files/wf-encoding-dialog.h"

#include <glib/gi18n.h>
#include <string.h>

#include "app/widgets/wf-standard-dialogs.h"
#include "app/widgets/wf-widgets.h"
#include "base/wf-array.h"
#include "base/wf-encoding.h"

#define WIDTH_PX 420
#define MAX_LINES 6
#define BYTES_BEFORE 24
#define BYTES_AFTER 80
#define WIDE_SAMPLE_BYTES 4096

typedef struct {
  const char *name;
  const char *label;
  gboolean is_wide; /* Even ASCII takes several bytes. */
} Encoding;

static const Encoding encodings[] = {
  { "windows-1252", N_ ("Western European") },
  { "windows-1250", N_ ("Central European") },
  { "windows-1257", N_ ("Baltic") },
  { "windows-1251", N_ ("Cyrillic") },
  { "windows-1253", N_ ("Greek") },
  { "windows-1254", N_ ("Turkish") },
  { "windows-1255", N_ ("Hebrew") },
  { "windows-1256", N_ ("Arabic") },
  { "windows-1258", N_ ("Vietnamese") },
  { "windows-874", N_ ("Thai") },
  { "CP932", N_ ("Japanese, Shift JIS") },
  { "EUC-JP", N_ ("Japanese") },
  { "GB18030", N_ ("Simplified Chinese") },
  { "Big5", N_ ("Traditional Chinese") },
  { "CP949", N_ ("Korean") },
  { "ISO-8859-15", N_ ("Western European") },
  { "ISO-8859-2", N_ ("Central European") },
  { "KOI8-R", N_ ("Cyrillic") },
  { "Macintosh", N_ ("Western European") },
  { "CP850", N_ ("Western European, DOS") },
  { "CP852", N_ ("Central European, DOS") },
  { "CP866", N_ ("Cyrillic, DOS") },
  { "UTF-16LE", N_ ("Unicode"), TRUE },
  { "UTF-16BE", N_ ("Unicode"), TRUE },
  { "UTF-32LE", N_ ("Unicode"), TRUE },
  { "UTF-32BE", N_ ("Unicode"), TRUE },
};

typedef struct {
  const char *name;
  GStrv lines; /* Of the preview. */
} Choice;

static void
choice_clear (gpointer choice)
{
  g_strfreev (((Choice *) choice)->lines);
}

static gboolean
is_line_end (char c)
{
  return c == '\r' || c == '\n';
}

/* The first lines that hold more than ASCII, each cut down to the part around that. */
static GBytes *
sample_lines (const char *data, gsize size)
{
  GString *sample = g_string_new (NULL);
  guint n_lines = 0;
  gsize line = 0;

  for (gsize at = 0; at < size && n_lines < MAX_LINES; at++) {
    if (is_line_end (data[at]))
      line = at + 1;
    if ((guint8) data[at] < 0x80)
      continue;

    const gsize start = at - MIN (at - line, BYTES_BEFORE);
    gsize end = at;

    /* No byte below "0" is part of a longer character in any of these encodings. */
    while (end < size && !is_line_end (data[end]) && (end - at < BYTES_AFTER || (guint8) data[end] >= '0'))
      end++;
    g_string_append_len (sample, data + start, (gssize) (end - start));
    g_string_append_c (sample, '\n');
    n_lines++;
    line = end;
    at = end - 1;
  }
  return g_string_free_to_bytes (sample);
}

/* NULL if @sample is not in that encoding. */
static GStrv
preview (GBytes *sample, const Encoding *encoding)
{
  g_autoptr (GBytes) utf8 = encoding->is_wide ? wf_encoding_decode_start (sample, encoding->name)
                                              : wf_encoding_decode (sample, encoding->name, NULL);

  if (utf8 == NULL || g_bytes_get_size (utf8) == 0)
    return NULL;

  g_autofree char *text = g_strndup (g_bytes_get_data (utf8, NULL), g_bytes_get_size (utf8));

  return g_regex_split_simple ("\\R+", g_strstrip (g_strdelimit (text, "\t", ' ')), G_REGEX_DEFAULT,
                               G_REGEX_MATCH_DEFAULT);
}

/* Only the encodings that the content can be in. */
static GArray *
list_choices (GBytes *content, GtkStringList *labels)
{
  gsize size = 0;
  const char *data = g_bytes_get_data (content, &size);
  const gboolean is_wide = memchr (data, '\0', size) != NULL;
  g_autoptr (GBytes) sample = is_wide ? g_bytes_new_from_bytes (content, 0, MIN (size, WIDE_SAMPLE_BYTES))
                                      : sample_lines (data, size);
  GArray *choices = WF_ARRAY_NEW (Choice);

  g_array_set_clear_func (choices, choice_clear);
  for (const Encoding *encoding = encodings; encoding < encodings + G_N_ELEMENTS (encodings); encoding++) {
    const Choice choice = { encoding->name,
                            encoding->is_wide == is_wide ? preview (sample, encoding) : NULL };
    g_autofree char *label = g_strdup_printf ("%s (%s)", _ (encoding->label), encoding->name);

    if (choice.lines != NULL) {
      g_array_append_val (choices, choice);
      gtk_string_list_append (labels, label);
    }
  }
  return choices;
}

static const Choice *
get_choice (AdwMessageDialog *dialog)
{
  const GArray *choices = g_object_get_data (G_OBJECT (dialog), "wf-choices");

  return &g_array_index (choices, Choice,
                         gtk_drop_down_get_selected (g_object_get_data (G_OBJECT (dialog), "wf-list")));
}

static void
show_preview (AdwMessageDialog *dialog)
{
  GtkBox *box = g_object_get_data (G_OBJECT (dialog), "wf-preview");
  char **lines = get_choice (dialog)->lines;

  wf_box_remove_all (box);
  for (guint i = 0; i < MAX_LINES && lines[i] != NULL; i++) {
    GtkWidget *label = wf_line_label_new (lines[i], "monospace");

    gtk_label_set_max_width_chars (GTK_LABEL (label), 1);
    gtk_box_append (box, label);
  }
}

AdwMessageDialog *
wf_encoding_dialog_new (GtkWindow *parent, const char *path, GBytes *content)
{
  g_autoptr (GtkStringList) labels = gtk_string_list_new (NULL);
  g_autoptr (GArray) choices = list_choices (content, labels);

  if (choices->len == 0)
    return NULL;

  g_autofree char *name = g_filename_display_basename (path);
  g_autofree char *body = g_strdup_printf (
      _ ("“%s” has text that is not UTF-8. Choose the encoding in which these lines read correctly."), name);
  AdwMessageDialog *dialog = wf_dialog_new_question (parent, _ ("Which Encoding?"), body);
  GtkWidget *list = gtk_drop_down_new (G_LIST_MODEL (g_steal_pointer (&labels)), NULL);
  GtkWidget *lines =
      g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 4, "margin-start", 12,
                    "margin-end", 12, "margin-top", 10, "margin-bottom", 10, NULL);
  GtkWidget *card = g_object_new (ADW_TYPE_BIN, "child", lines, NULL);
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 12);

  wf_widget_set_label (list, _ ("Encoding"));
  gtk_widget_add_css_class (card, "card");
  gtk_widget_set_size_request (box, WIDTH_PX, -1);
  gtk_box_append (GTK_BOX (box), list);
  gtk_box_append (GTK_BOX (box), card);
  adw_message_dialog_set_extra_child (dialog, box);
  adw_message_dialog_add_response (dialog, "import", _ ("_Import"));
  adw_message_dialog_set_response_appearance (dialog, "import", ADW_RESPONSE_SUGGESTED);
  adw_message_dialog_set_default_response (dialog, "import");

  g_object_set_data_full (G_OBJECT (dialog), "wf-choices", g_steal_pointer (&choices),
                          (GDestroyNotify) g_array_unref);
  g_object_set_data_full (G_OBJECT (dialog), "wf-list", g_object_ref (list), g_object_unref);
  g_object_set_data (G_OBJECT (dialog), "wf-preview", lines);
  g_signal_connect_object (list, "notify::selected", G_CALLBACK (show_preview), dialog, G_CONNECT_SWAPPED);
  show_preview (dialog);
  return dialog;
}

const char *
wf_encoding_dialog_get_encoding (AdwMessageDialog *dialog)
{
  return get_choice (dialog)->name;
}
