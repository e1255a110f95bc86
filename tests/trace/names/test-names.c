/* Reads the labels of drawings and of rasters, and says what they mean. */

#include <string.h>

#include "base/wf-array.h"
#include "base/wf-error.h"
#include "support/wf-test-files.h"
#include "trace/ink-plan.h"
#include "trace/names/wf-label-meaning.h"
#include "trace/names/wf-labels.h"

/* The labels of a drawing of 600 × 400 that holds @content, with | between them. */
static char *
read_drawing (const char *content)
{
  g_autofree char *folder = wf_test_make_folder ();
  g_autofree char *svg = g_strdup_printf (
      "<svg xmlns='http://www.w3.org/2000/svg' width='600' height='400' font-family='sans-serif' font-size='12' text-anchor='middle'>%s</svg>",
      content);
  g_autofree char *path = wf_test_put_file (folder, "plan.svg", svg);
  g_autoptr (WfPicture) picture = wf_picture_load (path, 1, NULL, NULL);
  g_autoptr (GArray) labels = wf_labels_read (picture, NULL, NULL, NULL);
  GString *texts = g_string_new (NULL);

  WF_ARRAY_FOREACH (const WfLabel, label, labels) {
    g_assert_cmpfloat (label->confidence, ==, 1);
    g_string_append_printf (texts, "%s%s", texts->len > 0 ? "|" : "", label->text);
  }
  return g_string_free (texts, FALSE);
}

static void
test_drawing (void)
{
  if (!WF_HAVE_PDF) {
    g_test_skip ("This build has no poppler");
    return;
  }

  g_autofree char *texts = read_drawing (
      "<text x='300' y='30' font-size='24'>Northgate House</text>"
      "<text x='100' y='100'>Reading</text><text x='100' y='115'>Room</text>"
      "<text x='300' y='130'>201</text><text x='300' y='146'>202</text>"
      "<text x='100' y='200' transform='rotate(-44 100 200)'>Café &amp; Bar</text>"
      "<text x='450' y='100'>4.2 x 3.5 m</text><text x='450' y='160'>18 m²</text><text x='450' y='200'>1:100</text>"
      "<text x='100' y='380'>Station Road</text><text x='250' y='300'>You are here</text>"
      "<text x='500' y='300'>Legend</text><text x='500' y='330'>Fire alarm</text><text x='500' y='360'>Lift</text>");

  g_assert_cmpstr (texts, ==, "Reading Room|201|202|Café & Bar");
}

/* NULL, with the test skipped, in a build without Tesseract. */
static GArray *
recognise (InkPlan *ink, const InkSpec *spec)
{
  g_autofree char *folder = wf_test_make_folder ();
  g_autofree char *path = g_build_filename (folder, "plan.png", NULL);
  g_autoptr (GError) error = NULL;

  ink_plan_init (ink, spec, path);

  GArray *labels = wf_labels_read (ink->picture, NULL, NULL, &error);

  if (g_error_matches (error, WF_ERROR, WF_ERROR_UNSUPPORTED))
    g_test_skip (error->message);
  else
    g_assert_no_error (error);
  return labels;
}

static void
test_raster (gconstpointer spec)
{
  g_auto (InkPlan) ink = { 0 };
  g_autoptr (GArray) labels = recognise (&ink, spec);

  if (labels == NULL)
    return;
  WF_ARRAY_FOREACH (const InkRoom, room, ink.rooms) {
    const char *text = NULL;

    WF_ARRAY_FOREACH (const WfLabel, label, labels)
      text = wf_point_distance (label->at, room->middle) < 5 ? label->text : text;
    g_assert_cmpstr (text, ==, room->name);
  }
  g_assert_cmpuint (labels->len, ==, ink.rooms->len);
}

static void
test_missing_language (void)
{
  g_auto (InkPlan) ink = { 0 };
  g_autoptr (GArray) labels = recognise (&ink, &(InkSpec){ 1, 2, 16 });
  g_autoptr (GError) error = NULL;

  if (labels == NULL)
    return;

  /* No language has this code. */
  g_assert_null (wf_labels_read (ink.picture, "qaa", NULL, &error));
  g_assert_error (error, WF_ERROR, WF_ERROR_UNSUPPORTED);
  g_assert_nonnull (strstr (error->message, "tesseract-ocr-qaa"));
}

static void
test_meaning (void)
{
  static const struct {
    const char *text, *name, *code, *category;
    WfKind connector;
  } cases[] = {
    { "Library 204", "Library", "204", "room" },
    { "L2-01", "L2-01", "L2-01", "room" },
    { "Room 105B", "Room 105B", "105B", "room" },
    { "WC", "WC", NULL, "toilet" },
    { "Entrance Hall", "Entrance Hall" },
    { "Fire Exit", "Fire Exit", NULL, "exit" },
    { "Gate 12", "Gate 12", NULL, "entrance" },
    { "Rooms 1407 - 1401", "Rooms 1407 - 1401" },
    { "Stair B", "Stair B", .connector = WF_KIND_STAIRS },
    { "ELEVATOR", "ELEVATOR", .connector = WF_KIND_LIFT },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_auto (WfLabelMeaning) meaning = { 0 };

    wf_label_meaning_init (&meaning, cases[i].text);
    g_assert_cmpstr (meaning.name, ==, cases[i].name);
    g_assert_cmpstr (meaning.code, ==, cases[i].code);
    g_assert_cmpstr (meaning.category, ==, cases[i].category);
    g_assert_cmpint (meaning.connector, ==, cases[i].connector);
  }
}

/* Where the label with @text points. */
static void
assert_points_at (const char *content, const char *text, WfLabelPointer pointer, WfPoint spot)
{
  g_autofree char *folder = wf_test_make_folder ();
  g_autofree char *svg = g_strdup_printf (
      "<svg xmlns='http://www.w3.org/2000/svg' width='600' height='400' font-family='sans-serif' font-size='12'>%s</svg>",
      content);
  g_autofree char *path = wf_test_put_file (folder, "map.svg", svg);
  g_autoptr (WfPicture) picture = wf_picture_load (path, 1, NULL, NULL);
  g_autoptr (GArray) labels = wf_labels_read (picture, NULL, NULL, NULL);
  guint n_found = 0;

  WF_ARRAY_FOREACH (const WfLabel, label, labels) {
    if (g_str_equal (label->text, text)) {
      g_assert_cmpint (label->pointer, ==, pointer);
      g_assert_true (pointer == WF_LABEL_NONE || wf_point_distance (label->spot, spot) < 8);
      n_found++;
    }
  }
  g_assert_cmpuint (n_found, ==, 1);
}

static void
test_leaders_and_keys (void)
{
  static const char map[] =
      "<text x='40' y='104'>Boat House</text><path d='M112 100H220L300 180' fill='none' stroke='black'/>"
      "<text x='400' y='60'>Pavilion</text>"
      "<text x='20' y='300'>1. Reptiles</text><text x='20' y='320'>2. Aviary</text><text x='20' y='340'>3. Petting Farm</text>"
      "<text x='346' y='254'>1</text><text x='496' y='204'>2</text><text x='446' y='334'>3</text>";

  if (!WF_HAVE_PDF) {
    g_test_skip ("This build has no poppler");
    return;
  }
  assert_points_at (map, "Boat House", WF_LABEL_LEADER, (WfPoint){ 300, 180 });
  assert_points_at (map, "Pavilion", WF_LABEL_NONE, (WfPoint){ 0, 0 });
  assert_points_at (map, "Aviary", WF_LABEL_MARKER, (WfPoint){ 500, 200 });
  assert_points_at (map, "Petting Farm", WF_LABEL_MARKER, (WfPoint){ 450, 330 });
}

int
main (int argc, char **argv)
{
  static const InkSpec sheet = { 1, 5, 20, 0, INK_SHEET | INK_SWINGS }, slanted = { 1, 5, 20, 31 },
                       pale = { 1, 5, 20, 0, INK_PALE }, small = { 1, 5, 11 };

  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/names/drawing", test_drawing);
  g_test_add_data_func ("/names/sheet", &sheet, test_raster);
  g_test_add_data_func ("/names/slanted", &slanted, test_raster);
  g_test_add_data_func ("/names/light-on-dark", &pale, test_raster);
  g_test_add_data_func ("/names/small", &small, test_raster);
  g_test_add_func ("/names/missing-language", test_missing_language);
  g_test_add_func ("/names/meaning", test_meaning);
  g_test_add_func ("/trace/names/leaders-and-keys", test_leaders_and_keys);
  return g_test_run ();
}
