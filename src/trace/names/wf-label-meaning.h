#pragma once

/* Works out what a label says of its place: the name, the room number, the category, and whether it leads to
 * other floors. */

#include "venue/model/wf-items.h"

typedef struct {
  char *name;           /* Never NULL. "Library" for "Library 204"; the whole text for "204" or "Room 204". */
  char *code;           /* The room number, or NULL. */
  const char *category; /* One of wf_known_categories, or NULL. */
  WfKind connector;     /* Stairs, a lift or an escalator; WF_KIND_WALK if it names none. */
} WfLabelMeaning;

void wf_label_meaning_init (WfLabelMeaning *self, const char *text);
void wf_label_meaning_clear (WfLabelMeaning *self);

/* Whether @word is such as 204, 105B, L2-01 or G.12. */
gboolean wf_is_room_number (const char *word);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (WfLabelMeaning, wf_label_meaning_clear)
