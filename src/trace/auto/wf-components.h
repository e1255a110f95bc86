#pragma once

#include "trace/auto/wf-skeleton.h"

/* Joints that are linked, however indirectly. */
typedef struct {
  float length;
  float area;
} WfPiece;

typedef struct {
  guint32 *of_joint;
  GArray *pieces;
} WfPieces;

void wf_pieces_init (WfPieces *self, const WfSkeleton *skeleton);
void wf_pieces_clear (WfPieces *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (WfPieces, wf_pieces_clear)

static inline const WfPiece *
wf_pieces_get (const WfPieces *self, guint32 joint)
{
  return &g_array_index (self->pieces, WfPiece, self->of_joint[joint]);
}

static inline double
wf_piece_get_width (const WfPiece *self)
{
  return self->area / self->length;
}
