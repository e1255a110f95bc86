#pragma once

/* A copy of unsaved work, in a folder of its own under the user's state folder. The program that writes it
 * holds a lock on that folder, so a draft without one was left by a crash. Any thread may use it. */

#include "base/wf-progress.h"
#include "venue/model/wf-venue.h"

typedef struct WfDraft WfDraft;

typedef struct {
  char *title;
  char *path;     /* Of the venue's own file, or NULL if it was never saved. */
  char *etag;     /* Of that file, when it was last read or written. */
  gint64 written; /* Unix time. */
} WfDraftInfo;

void wf_draft_info_clear (WfDraftInfo *self);

/* Nothing is on disk until it is written. */
WfDraft *wf_draft_new (void);
WfDraft *wf_draft_ref (WfDraft *self);
void wf_draft_unref (WfDraft *self);

/* The drafts that were left behind, newest first. Each is now locked by this program. */
GPtrArray *wf_draft_claim_abandoned (void);

/* Only a claimed draft has this. */
const WfDraftInfo *wf_draft_get_info (const WfDraft *self);
WfVenue *wf_draft_read (WfDraft *self, WfProgress *progress, GError **error);

gboolean wf_draft_write (WfDraft *self, const WfVenue *venue, const WfDraftInfo *info, GError **error);

/* Deletes it for good; a write that is under way comes to nothing. */
void wf_draft_discard (WfDraft *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (WfDraft, wf_draft_unref)
