#pragma once

#include "app/widgets/wf-busy.h"
#include "picture/wf-picture.h"
#include "render/map/wf-declutter.h"
#include "route/directions/wf-units.h"
#include "route/places/wf-gazetteer.h"
#include "venue/edit/wf-document.h"
#include "venue/model/wf-item-set.h"

typedef struct WfRouteSession WfRouteSession;
typedef struct WfPictureLoader WfPictureLoader;
typedef struct WfPictures WfPictures;
typedef struct WfTool WfTool;
typedef struct WfToolOps WfToolOps;
typedef struct WfCrowdPlayer WfCrowdPlayer;

/* What the "changed" signal says has changed. */
typedef enum {
  WF_CHANGED_VENUE = 1 << 0,
  WF_CHANGED_HISTORY = 1 << 1, /* Undo, redo or the modified mark. */
  WF_CHANGED_SELECTION = 1 << 2,
  WF_CHANGED_FLOOR = 1 << 3,
  WF_CHANGED_TOOL = 1 << 4,
  WF_CHANGED_VIEWPORT = 1 << 5,
  WF_CHANGED_BASE_LAYER = 1 << 6, /* The picture, or how it is shown. */
  WF_CHANGED_OVERLAY = 1 << 7,    /* The hover, a tool's preview or its hint. */
  WF_CHANGED_STOPS = 1 << 8,
  WF_CHANGED_REQUEST = 1 << 9,
  WF_CHANGED_ROUTE = 1 << 10,
  WF_CHANGED_UNITS = 1 << 11,
  WF_CHANGED_FILE = 1 << 12,  /* Its path or stamp. */
  WF_CHANGED_TIMES = 1 << 13, /* From the start to each place. */
  WF_CHANGED_CROWD = 1 << 14,
  WF_CHANGED_TYPING = 1 << 15, /* Text in a field that is not yet applied. */
} WfChanged;

#define WF_CHANGED_ALL (~0U)

typedef enum {
  WF_PART_NONE,
  WF_PART_CORNER,
  WF_PART_EDGE, /* The one after the corner. */
  WF_PART_HOLE,
} WfAreaPartKind;

typedef struct {
  WfAreaPartKind kind;
  gsize ring, corner;
  WfPoint at;
} WfAreaPart;

#define WF_NO_PART ((WfAreaPart){ WF_PART_NONE })

/* An open venue and all that is going on with it, apart from widgets; so tests can drive it with no display.
 *
 * Signals for widgets. They are queued, and emitted in order from the main loop once GTK has finished with
 * the event that caused them: GTK 4.8 crashes if a widget is removed while the pointer or the focus is moving
 * to it. So a widget may briefly be behind the editor, and its handlers check that what it shows is still
 * there. changed (WfChanged what) message (const char *text, gboolean undoable) name-place (WfId place, guint
 * series): the place wants a name typed; @series is 0 unless it is new.
 *
 * Signals that are emitted at once. Their handlers never add, remove, show or hide a widget.
 *   changed-now (WfChanged what)
 *   collect-typing (WfVenue *copy): a field with text that is not yet applied applies it to @copy. */
#define WF_TYPE_EDITOR (wf_editor_get_type ())
G_DECLARE_FINAL_TYPE (WfEditor, wf_editor, WF, EDITOR, GObject)

/* Read these freely. Whoever changes one calls wf_editor_notify(). */
struct _WfEditor {
  GObject parent_instance;

  WfDocument *document;
  const WfVenue *venue;
  char *path; /* NULL until it is first saved. */
  char *etag; /* Of that file, as it was read or last written. */
  gboolean is_saving;
  gboolean is_typing; /* A field of the inspector has text that is not yet applied. */

  WfId floor;
  WfItemSet *selection; /* All on that floor. */
  WfAreaPart part;      /* Of the selected area, until the selection or the venue changes. */
  WfRef hover;
  WfBox beacon; /* Where the eye is drawn to, until the selection or the venue changes; or empty. */
  WfTool *tool;
  WfRouteSession *route_session;
  WfCrowdPlayer *crowd_player;
  WfPictures *pictures;

  WfViewport viewport;
  gboolean fitted; /* Until the user pans or zooms, the floor follows the window's size. */
  double picture_opacity;
  gboolean shows_search;
  gboolean shows_floor_below;
  const WfFloorPicture *stand_in_picture; /* A tool's, shown in place of the floor's; or NULL. */
  gboolean hides_graph;
  WfUnits units;

  /* Lent by the window, and NULL without one. */
  GtkWindow *window;
  WfBusy *busy;
  const WfDeclutter *declutter; /* The places as the canvas last showed them. */
  WfPictureLoader *picture_loader;

  WfGazetteer *gazetteer; /* Made when first needed, unless whoever loaded the venue has set it. */
  guint nudges;
  char *cut_text;      /* What the last Cut put on the clipboard, */
  GStrv cut_place_ids; /* and the ids that its places had, in their order. */

  GQueue queued_signals;
  guint flush_idle;
};

WfEditor *wf_editor_new (const WfVenue *venue, const char *path);

void wf_editor_notify (WfEditor *self, WfChanged what);

/* Emits the queued signals now. Never call it from an event handler. */
void wf_editor_flush (WfEditor *self);
void wf_editor_say (WfEditor *self, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* The same about the step just made, with an offer to undo it. */
void wf_editor_report (WfEditor *self, const char *format, ...) G_GNUC_PRINTF (2, 3);
void wf_editor_ask_name (WfEditor *self, WfId place, guint series);

/* The venue as it would be if the field being typed in were applied. */
WfVenue *wf_editor_dup_typed_venue (WfEditor *self);

/* The file's name, or else the venue's. */
char *wf_editor_dup_title (WfEditor *self);
void wf_editor_set_file (WfEditor *self, const char *path, const char *etag);

/* The file that choosers should start beside, or NULL. */
const char *wf_editor_get_nearby_file (WfEditor *self);

/* Starts a step, first dropping any gesture that is under way. End it with wf_document_commit(). */
WfVenue *wf_editor_begin (WfEditor *self, const char *label);

/* A number for wf_document_commit_series() that was not used before. */
guint wf_editor_new_series (void);
void wf_editor_undo (WfEditor *self);
void wf_editor_redo (WfEditor *self);

/* Selects that alone, on its floor; WF_NO_REF selects nothing. */
void wf_editor_select (WfEditor *self, WfRef item);

/* Takes @selection. */
void wf_editor_set_selection (WfEditor *self, WfItemSet *selection);
void wf_editor_set_hover (WfEditor *self, WfRef item);

const WfFloor *wf_editor_get_floor (WfEditor *self);
const WfFloorPicture *wf_editor_get_shown_picture (WfEditor *self);

/* The floor's own picture, lent; NULL if it has none or it is not loaded. */
WfPicture *wf_editor_peek_picture (WfEditor *self);

void wf_editor_set_floor (WfEditor *self, WfId floor);
void wf_editor_set_tool (WfEditor *self, const WfToolOps *ops);

/* It follows every edit. */
WfGazetteer *wf_editor_get_gazetteer (WfEditor *self);
