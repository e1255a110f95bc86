#pragma once

#include "app/editor/wf-editor.h"

typedef struct {
  WfPoint at; /* In floor units. */
  gboolean shift;
  gboolean control;
  gboolean double_click;
} WfPointer;

typedef enum {
  WF_KEY_ESCAPE,
  WF_KEY_BACKSPACE,
  WF_KEY_ENTER,
} WfKey;

/* A tool's own struct starts with this. */
struct WfTool {
  const WfToolOps *ops;
  WfEditor *editor;
  WfPointer pointer;
  gboolean has_pointer; /* Whether it is over the canvas. */
  gboolean can_accept;  /* It shows a preview, which Enter would keep. */
};

/* The functions are optional, but for `hint`. They find the pointer in the tool. */
struct WfToolOps {
  const char *id;
  const char *label; /* To be translated, like the next. */
  const char *description;
  const char *icon_name;
  const char *accel;
  const char *cursor;
  gsize size;
  gboolean spans_floors; /* Whether it carries on after a change of floor. */

  /* A tool that only takes clicks leaves dragging to pan the view. */
  void (*click) (WfTool *self);
  gboolean (*takes_drags) (WfTool *self); /* For one that does both, by turns. */
  void (*press) (WfTool *self);
  void (*release) (WfTool *self);
  void (*move) (WfTool *self); /* Also when the pointer leaves. */
  gboolean (*key) (WfTool *self, WfKey key);
  void (*cancel) (WfTool *self);        /* Drops whatever is half done, and any open step. */
  gboolean (*has_draft) (WfTool *self); /* Work that is not in the venue yet, where Undo means Backspace. */
  void (*follow_history) (WfTool *self);
  void (*draw) (WfTool *self, cairo_t *cr, const WfScene *scene);
  const char *(*hint) (WfTool *self); /* What a click will do. */
  void (*clear) (WfTool *self);
};

extern const WfToolOps wf_select_tool;
extern const WfToolOps wf_add_tool;
extern const WfToolOps wf_trace_tool;
extern const WfToolOps wf_magnetic_tool;
extern const WfToolOps wf_auto_trace_tool;
extern const WfToolOps wf_area_tool;
extern const WfToolOps wf_place_tool;
extern const WfToolOps wf_route_tool;
extern const WfToolOps wf_entrance_tool;
extern const WfToolOps wf_connect_tool;
extern const WfToolOps wf_calibrate_tool;
extern const WfToolOps wf_align_tool;
extern const WfToolOps wf_earth_tool;
extern const WfToolOps wf_refit_tool;

/* NULL-terminated. Those with an icon are in the toolbar; commands start the others. */
extern const WfToolOps *const wf_tools[];

const WfToolOps *wf_tool_find (const char *id);

WfTool *wf_tool_new (const WfToolOps *ops, WfEditor *editor);
void wf_tool_free (WfTool *self);

/* Whether a press begins a drag of its own, rather than a click or a pan. */
gboolean wf_tool_takes_drags (WfTool *self);

/* Any event may replace the editor's tool, and so free @self. */
void wf_tool_click (WfTool *self, const WfPointer *pointer);
void wf_tool_press (WfTool *self, const WfPointer *pointer);
void wf_tool_release (WfTool *self, const WfPointer *pointer);

/* NULL when the pointer has left the canvas. */
void wf_tool_move (WfTool *self, const WfPointer *pointer);

/* Says whether the key did anything. */
gboolean wf_tool_key (WfTool *self, WfKey key);
void wf_tool_cancel (WfTool *self);
void wf_tool_leave_floor (WfTool *self);
gboolean wf_tool_has_draft (WfTool *self);
void wf_tool_follow_history (WfTool *self);

/* Makes the nearest path at the pointer an entrance of @place, or no longer one. */
void wf_tool_toggle_entrance (WfTool *self, WfId place);
void wf_tool_draw_tie (WfTool *self, cairo_t *cr, const WfScene *scene, WfPoint from);

/* Whether @tool is the magnetic one, and waits for its worker. */
gboolean wf_magnetic_tool_is_busy (const WfTool *tool);

/* For the selected place, on any floor. */
void wf_entrance_tool_start (WfEditor *editor);

/* Starts aligning the current floor, or says why it cannot be. */
void wf_align_tool_start (WfEditor *editor);

/* Starts fitting a loaded picture under the current floor, from this rough placement. */
void wf_refit_tool_start (WfEditor *editor, const WfFloorPicture *placement);
