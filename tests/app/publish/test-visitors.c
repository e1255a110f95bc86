/* What the editor offers and warns of before it publishes or prints. */

#include "app/hand.h"
#include "app/publish/wf-publish-notes.h"
#include "app/publish/wf-signs-request.h"
#include "app/watch.h"
#include "base/wf-array.h"
#include "publish/site/wf-site.h"
#include "support/wf-test-files.h"

#define GATE "{'id': 'gaté', 'name': 'Gate', 'x': 0, 'y': 60, 'access': [1]}"
#define SHOP "{'id': 'shop', 'name': 'Shop', 'x': 100, 'y': 60, 'access': [2]}"
#define KIOSK "{'id': 'kiosk', 'name': 'Kiosk', 'x': 50, 'y': 60}"

static WfVenue *
sketch (const char *places)
{
  g_autofree char *members = g_strdup_printf ("'places': [%s]", places);

  return wf_test_sketch ("0,0 100,0", "1-2", members);
}

static WfEditor *
edit_two_places (void)
{
  return watch_new_editor (&wf_select_tool, "0,0 100,0", "1-2", "'places': [" GATE "," SHOP "]");
}

static void
test_scopes (void)
{
  g_autoptr (WfEditor) editor = edit_two_places ();

  g_assert_false (wf_sign_scope_is_offered (WF_SIGNS_FOR_FLOOR, editor));
  g_assert_false (wf_sign_scope_is_offered (WF_SIGNS_FOR_SELECTION, editor));
  hand_click (editor, 0, 60, HAND_PLAIN);
  g_assert_true (wf_sign_scope_is_offered (WF_SIGNS_FOR_SELECTION, editor));
  g_assert_cmpint (wf_sign_scope_get_default (editor), ==, WF_SIGNS_FOR_ALL);
  hand_click (editor, 100, 60, HAND_SHIFT);
  g_assert_cmpint (wf_sign_scope_get_default (editor), ==, WF_SIGNS_FOR_SELECTION);
}

static GBytes *
preview (const WfSignsRequest *order, guint page)
{
  g_autoptr (cairo_surface_t) image = wf_signs_preview (&order->options, page, 100, NULL, NULL);

  return g_bytes_new (cairo_image_surface_get_data (image),
                      (gsize) cairo_image_surface_get_stride (image) *
                          (gsize) cairo_image_surface_get_height (image));
}

static void
test_preview_pages (void)
{
  g_autoptr (WfEditor) editor = edit_two_places ();
  g_autoptr (WfSignsRequest) order =
      wf_signs_request_new (editor, WF_SIGNS_FOR_ALL, "https://example.org/", WF_PAPER_A4, FALSE);

  g_assert_true (wf_signs_request_prepare (order, NULL));

  g_autoptr (GBytes) first = preview (order, 0);
  g_autoptr (GBytes) second = preview (order, 1);
  g_autoptr (GBytes) beyond = preview (order, 2);

  g_assert_false (g_bytes_equal (first, second));
  g_assert_true (g_bytes_equal (second, beyond));
}

static void
assert_unpublished (const char *places, const char *folder, const char *expected)
{
  g_autoptr (WfVenue) venue = sketch (places);
  g_autoptr (GArray) ids = wf_venue_list (venue, WF_ITEM_PLACE);
  g_autofree char *text =
      wf_publish_notes_describe_unpublished (venue, (WfIds){ WF_ARRAY_DATA (WfId, ids), ids->len }, folder);

  g_assert_cmpstr (text, ==, expected);
}

static void
test_unpublished (void)
{
  static const char no_page[] = "No published page was found. Publish one first.";
  g_autofree char *folder = wf_test_make_folder ();
  g_autoptr (WfVenue) venue = sketch (GATE);

  assert_unpublished (GATE, NULL, no_page);
  assert_unpublished (GATE, folder, no_page);
  wf_site_report_free (wf_site_publish (&(WfSiteOptions){ venue, &(WfRequest){ 0 } }, folder, NULL, NULL));
  assert_unpublished (GATE, folder, NULL);
  assert_unpublished (GATE "," SHOP, folder, "The published page lacks “Shop”. Publish again.");
  assert_unpublished (GATE "," SHOP "," KIOSK, folder,
                      "The published page lacks 2 of these places. Publish again.");

  g_free (wf_test_put_file (folder, WF_SITE_INDEX, "<script defer src=\"cut.js\">"));
  g_free (wf_test_put_file (folder, "cut.js", "const content = {\"places\":[{\"id\""));
  assert_unpublished (GATE, folder, no_page);
}

static char *
describe_errors (const char *places)
{
  g_autoptr (WfVenue) venue = sketch (places);
  g_autoptr (GPtrArray) problems = wf_check (venue, WF_UNITS_METRIC, NULL, NULL);

  return wf_publish_notes_describe_errors (problems);
}

static void
test_errors (void)
{
  g_autofree char *none = describe_errors (GATE "," SHOP);
  g_autofree char *one = describe_errors (GATE "," SHOP "," KIOSK);

  g_assert_null (none);
  g_assert_true (g_str_has_prefix (one, "The venue has 1 error,"));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/visitors/scopes", test_scopes);
  g_test_add_func ("/visitors/preview-pages", test_preview_pages);
  g_test_add_func ("/visitors/unpublished", test_unpublished);
  g_test_add_func ("/visitors/errors", test_errors);
  return g_test_run ();
}
