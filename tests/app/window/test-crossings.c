/* What happens as the pointer or the focus passes from one widget to another. */

#include "app/audit.h"
#include "app/canvas/wf-canvas.h"
#include "app/canvas/wf-floor-switcher.h"
#include "app/input.h"
#include "app/inspector/wf-form.h"
#include "app/routing/wf-route-panel.h"
#include "app/routing/wf-stops-editor.h"
#include "app/system/wf-install.h"
#include "venue/file/wf-venue-file.h"
#include "venue/model/wf-floor.h"

static WfWindow *
open_clinic (void)
{
  g_settings_set (wf_install_get_settings (), "window-size", "(ii)", 1400, 900);

  WfWindow *window = session_open_sample ("clinic.venue.json");

  audit_await_frame (window);
  input_activate (window);
  SESSION_WAIT (gtk_window_is_active (GTK_WINDOW (window)));
  return window;
}

static void
press (WfWindow *window, const char *keys)
{
  input_press (keys);
  input_settle (window);
}

static void
click (WfWindow *window, WfPoint at)
{
  input_move (at);
  input_settle (window);
  input_click (GDK_BUTTON_PRIMARY);
  input_settle (window);
}

static WfBox
locate (gpointer root, GType type)
{
  SESSION_WAIT (audit_find (root, type) != NULL);
  audit_await_frame (root);
  return input_locate (audit_find (root, type));
}

static void
start_route (WfWindow *window)
{
  press (window, "r");
  click (window, wf_box_centre (locate (window, WF_TYPE_CANVAS)));
  SESSION_WAIT (
      wf_route_session_find_empty_stop (wf_editor_get_route_session (session_get_editor (window))) == 1);
}

/* Leaving the map ends the preview, and so removes the row that the pointer is entering. */
static void
test_from_map_to_previewed_directions (void)
{
  WfWindow *window = open_clinic ();
  const WfRouteSession *route_session = wf_editor_get_route_session (session_get_editor (window));

  start_route (window);

  const WfBox map = locate (window, WF_TYPE_CANVAS);

  for (int step_px = 15; step_px <= 40; step_px += 5) {
    input_move ((WfPoint){ map.x0 + 100, wf_box_centre (map).y });
    SESSION_WAIT (wf_route_session_get_route (route_session) != NULL);

    const WfBox list = locate (audit_find (window, WF_TYPE_ROUTE_PANEL), GTK_TYPE_LIST_VIEW);

    input_move ((WfPoint){ map.x0 + 2 * step_px + 1, list.y0 + 20 });
    input_settle (window);
    input_sweep (window, (WfPoint){ map.x0 - 2 * step_px + 1, list.y0 + 20 }, step_px);
    SESSION_WAIT (wf_route_session_get_route (route_session) == NULL &&
                  audit_find (window, GTK_TYPE_LIST_VIEW) == NULL);
  }
  session_close_window (window);
}

/* The inspector's first field is the floor's name. */
static void
type_floor_name (WfWindow *window, const char *keys)
{
  gtk_widget_grab_focus (audit_find (audit_find (window, WF_TYPE_FORM), GTK_TYPE_ENTRY));
  press (window, keys);
}

static GtkWidget *
find_top_floor_button (WfWindow *window)
{
  return audit_find (audit_find (window, WF_TYPE_FLOOR_SWITCHER), GTK_TYPE_TOGGLE_BUTTON);
}

/* Leaving the field renames the floor, and so replaces the button that is taking the focus. */
static void
test_from_field_to_floor_button (void)
{
  WfWindow *window = open_clinic ();

  type_floor_name (window, "h a l l");
  gtk_widget_grab_focus (find_top_floor_button (window));
  audit_await_frame (window);
  g_assert_cmpstr (wf_editor_get_floor (session_get_editor (window))->name, ==, "hall");
  g_assert_true (gtk_widget_get_mapped (gtk_window_get_focus (GTK_WINDOW (window))));
  session_close_window (window);
}

/* The button does not take the focus, so the field is never left. */
static void
test_typing_survives_a_change_of_floor (void)
{
  WfWindow *window = open_clinic ();
  const WfEditor *editor = session_get_editor (window);
  const WfId ground = wf_editor_get_floor_id (editor);

  type_floor_name (window, "h a l l");
  click (window, wf_box_centre (input_locate (find_top_floor_button (window))));
  SESSION_WAIT (wf_editor_get_floor_id (editor) != ground);
  audit_await_frame (window);
  g_assert_cmpstr (wf_venue_get_floor (wf_editor_get_venue (editor), ground)->name, ==, "hall");
  g_assert_cmpstr (wf_venue_get_floor (wf_editor_get_venue (editor), wf_editor_get_floor_id (editor))->name,
                   ==, "Second Floor");
  session_close_window (window);
}

static gboolean
has_drafted_floor (const char *name)
{
  g_autofree char *folder = g_build_filename (g_get_user_state_dir (), "wayfinder", "drafts", NULL);
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  const char *draft = dir != NULL ? g_dir_read_name (dir) : NULL;
  g_autofree char *path = draft != NULL ? g_build_filename (folder, draft, "draft.venue.json", NULL) : NULL;
  g_autoptr (WfVenue) venue = path != NULL ? wf_venue_load (path, NULL, NULL, NULL) : NULL;

  return venue != NULL && g_strcmp0 (wf_venue_get_first_floor (venue)->name, name) == 0;
}

/* So that a crash does not lose it. */
static void
test_typing_reaches_the_draft (void)
{
  WfWindow *window = open_clinic ();

  type_floor_name (window, "h a l l");
  SESSION_WAIT (has_drafted_floor ("hall"));
  g_assert_cmpstr (wf_editor_get_floor (session_get_editor (window))->name, ==, "Ground Floor");
  press (window, "Escape");
  SESSION_WAIT (!has_drafted_floor ("hall"));
  session_close_window (window);
}

static void
test_escape_drops_typing (void)
{
  WfWindow *window = open_clinic ();

  type_floor_name (window, "h a l l Escape");
  g_assert_cmpstr (gtk_editable_get_text (audit_find (audit_find (window, WF_TYPE_FORM), GTK_TYPE_ENTRY)), ==,
                   "Ground Floor");
  g_assert_false (wf_document_is_modified (wf_editor_get_document (session_get_editor (window))));
  session_close_window (window);
}

static void
test_new_stop_takes_the_focus (void)
{
  WfWindow *window = open_clinic ();
  WfRouteSession *route_session = wf_editor_get_route_session (session_get_editor (window));

  start_route (window);
  wf_route_session_set_stop (route_session, 1, (WfStop){ WF_STOP_PLACE, 1 });
  input_settle (window);
  wf_route_session_set_stop (route_session, 2, (WfStop){ WF_STOP_NONE });
  gtk_widget_grab_focus (audit_find (window, WF_TYPE_STOPS_EDITOR));
  press (window, "m r i Return");
  g_assert_cmpstr (wf_venue_get_place (wf_editor_get_venue (session_get_editor (window)),
                                       wf_route_session_get_stop (route_session, 2).id)
                       ->name,
                   ==, "MRI");
  session_close_window (window);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  if (!session_start ())
    return g_test_run ();
  g_test_add_func ("/crossings/from-map-to-previewed-directions", test_from_map_to_previewed_directions);
  g_test_add_func ("/crossings/from-field-to-floor-button", test_from_field_to_floor_button);
  g_test_add_func ("/crossings/typing-survives-a-change-of-floor", test_typing_survives_a_change_of_floor);
  g_test_add_func ("/crossings/typing-reaches-the-draft", test_typing_reaches_the_draft);
  g_test_add_func ("/crossings/escape-drops-typing", test_escape_drops_typing);
  g_test_add_func ("/crossings/new-stop-takes-the-focus", test_new_stop_takes_the_focus);
  return g_test_run ();
}
