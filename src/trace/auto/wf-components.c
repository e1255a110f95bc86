#include "trace/auto/wf-components.h"

static void
add_piece (WfPieces *self, const WfSkeleton *skeleton, guint32 start, GArray *pending)
{
  double length = 0, area = 0;

  self->of_joint[start] = self->pieces->len;
  g_array_append_val (pending, start);
  while (pending->len > 0 && !wf_skeleton_is_cancelled (skeleton)) {
    const WfJoint *joint = wf_skeleton_get (skeleton, WF_ARRAY_LAST (guint32, pending));

    g_array_set_size (pending, pending->len - 1);
    for (guint way = 0; way < joint->degree; way++) {
      const guint32 next = joint->next[way];
      const double step = wf_point_distance (wf_joint_get_point (joint),
                                             wf_joint_get_point (wf_skeleton_get (skeleton, next)));

      length += step / 2;
      area += step * joint->radius;
      if (self->of_joint[next] == 0) {
        self->of_joint[next] = self->pieces->len;
        g_array_append_val (pending, next);
      }
    }
  }

  const WfPiece piece = { (float) length, (float) area };

  g_array_append_val (self->pieces, piece);
}

/* The first piece is empty, and stands for the joints that have been removed. */
void
wf_pieces_init (WfPieces *self, const WfSkeleton *skeleton)
{
  g_autoptr (GArray) pending = WF_ARRAY_NEW (guint32);

  self->of_joint = g_new0 (guint32, skeleton->joints->len + 1);
  self->pieces = g_array_set_size (WF_ARRAY_NEW (WfPiece), 1);
  for (guint32 i = 0; i < skeleton->joints->len; i++) {
    if (wf_skeleton_get (skeleton, i)->degree > 0 && self->of_joint[i] == 0 &&
        !wf_skeleton_is_cancelled (skeleton))
      add_piece (self, skeleton, i, pending);
  }
}

void
wf_pieces_clear (WfPieces *self)
{
  g_clear_pointer (&self->of_joint, g_free);
  g_clear_pointer (&self->pieces, g_array_unref);
}
