/* The parts of the editor's state work without an editor, and emit a signal only for a real change. */

#include "app/state/wf-crowd-player.h"
#include "app/state/wf-selection.h"
#include "support/wf-test-venue.h"

typedef struct {
  WfDocument *document;
  WfPictures *pictures;
  WfView *view;
  WfRouteSession *route_session;
  guint n_emitted;
} Fixture;

static void
set_up (Fixture *self, gconstpointer data)
{
  g_autoptr (WfVenue) venue =
      wf_test_sketch ("0,0 100,0 0,0,'floor':'1'", "1-2",
                      "'floors': [{'id': '0', 'scale': 1}, {'id': '1', 'level': 1, 'scale': 1}]");

  self->document = wf_document_new (venue);
  self->pictures = wf_pictures_new ();
  self->view = wf_view_new (self->document, self->pictures);
  self->route_session = wf_route_session_new (self->document);
}

static void
tear_down (Fixture *self, gconstpointer data)
{
  g_object_unref (self->route_session);
  g_object_unref (self->view);
  g_object_unref (self->pictures);
  g_object_unref (self->document);
}

static void
count_cb (Fixture *self)
{
  self->n_emitted++;
}

/* Makes the call twice: the first must emit @signal once, and the second not at all. */
#define assert_emits_once(fixture, part, signal, call)                                              \
  G_STMT_START                                                                                      \
  {                                                                                                 \
    const gulong handler = g_signal_connect_swapped (part, signal, G_CALLBACK (count_cb), fixture); \
    (fixture)->n_emitted = 0;                                                                       \
    for (int repeat = 0; repeat < 2; repeat++) {                                                    \
      call;                                                                                         \
      g_assert_cmpuint ((fixture)->n_emitted, ==, 1);                                               \
    }                                                                                               \
    g_signal_handler_disconnect (part, handler);                                                    \
  }                                                                                                 \
  G_STMT_END

static void
test_view (Fixture *self, gconstpointer data)
{
  WfView *view = self->view;
  const WfId upstairs = wf_venue_get_node (wf_document_get_venue (self->document), 3)->floor;

  assert_emits_once (self, view, "viewport-changed", wf_view_resize (view, 500, 400));
  wf_view_zoom (view, 2);
  assert_emits_once (self, view, "viewport-changed", wf_view_fit (view));
  assert_emits_once (self, view, "floor-changed", wf_view_set_floor (view, upstairs));
  assert_emits_once (self, view, "base-layer-changed", wf_view_set_picture_opacity (view, 0.5));
  assert_emits_once (self, view, "base-layer-changed", wf_view_set_shows_floor_below (view, TRUE));
  assert_emits_once (self, view, "base-layer-changed", wf_view_set_stand_in (view, NULL, TRUE));
}

static void
test_selection (Fixture *self, gconstpointer data)
{
  g_autoptr (WfSelection) selection = wf_selection_new (self->document);
  const WfId floor = wf_view_get_floor (self->view);

  assert_emits_once (self, selection, "changed",
                     wf_selection_add_box (selection, floor, (WfBox){ -1, -1, 1, 1 }));
  assert_emits_once (self, selection, "changed", wf_selection_take_all (selection, floor));
  assert_emits_once (self, selection, "marks-changed",
                     wf_selection_set_hover (selection, (WfRef){ WF_ITEM_NODE, 1 }));
  assert_emits_once (self, selection, "marks-changed",
                     wf_selection_set_part (selection, (WfAreaPart){ WF_PART_HOLE, 1 }));

  /* Selecting the same items again still lets go of the part. */
  assert_emits_once (self, selection, "marks-changed", wf_selection_take_all (selection, floor));
  g_assert_cmpint (wf_selection_get_part (selection).kind, ==, WF_PART_NONE);
}

static void
test_route_session (Fixture *self, gconstpointer data)
{
  WfRouteSession *session = self->route_session;

  assert_emits_once (self, session, "stops-changed",
                     wf_route_session_set_stop (session, 0, (WfStop){ WF_STOP_NODE, 1 }));
  assert_emits_once (self, session, "route-changed",
                     wf_route_session_set_preview (session, (WfStop){ WF_STOP_NODE, 2 }));
  assert_emits_once (self, session, "route-changed", wf_route_session_set_shown_step (session, 0));
  assert_emits_once (self, session, "route-changed", wf_route_session_set_units (session, WF_UNITS_IMPERIAL));
  assert_emits_once (self, session, "route-changed", wf_route_session_set_shows_search (session, TRUE));
  assert_emits_once (self, session, "request-changed",
                     wf_route_session_set_request (session, &(WfRequest){ .step_free = TRUE }));
  assert_emits_once (self, session, "request-changed", wf_route_session_set_reach (session, 60));
  assert_emits_once (self, session, "stops-changed", wf_route_session_clear (session));
}

static void
test_crowd_player (Fixture *self, gconstpointer data)
{
  g_autoptr (WfCrowdPlayer) player = wf_crowd_player_new (self->document, self->route_session, self->view);

  wf_route_session_set_stop (self->route_session, 0, (WfStop){ WF_STOP_NODE, 1 });
  wf_route_session_set_stop (self->route_session, 1, (WfStop){ WF_STOP_NODE, 2 });
  wf_crowd_player_toggle (player);
  while (wf_crowd_player_is_recording (player))
    g_main_context_iteration (NULL, TRUE);
  assert_emits_once (self, player, "changed", wf_crowd_player_set_speed (player, 4));
  assert_emits_once (self, player, "changed", wf_crowd_player_seek (player, 10));
  assert_emits_once (self, player, "changed", wf_crowd_player_set_follows (player, FALSE));
  assert_emits_once (self, player, "changed", wf_crowd_player_close (player));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add ("/signals/view", Fixture, NULL, set_up, test_view, tear_down);
  g_test_add ("/signals/selection", Fixture, NULL, set_up, test_selection, tear_down);
  g_test_add ("/signals/route-session", Fixture, NULL, set_up, test_route_session, tear_down);
  g_test_add ("/signals/crowd-player", Fixture, NULL, set_up, test_crowd_player, tear_down);
  return g_test_run ();
}
