#pragma once

#include "trace/auto/wf-skeleton.h"

/* Finds some of a skeleton's joints by where they are. */
typedef struct {
  const WfSkeleton *skeleton;
  int columns, rows;
  guint32 *first; /* For each square: 1 more than its first joint, or 0. */
  GArray *next;   /* The same for the one after each joint. */
} WfJointIndex;

/* It starts empty. */
void wf_joint_index_init (WfJointIndex *self, const WfSkeleton *skeleton);
void wf_joint_index_clear (WfJointIndex *self);

void wf_joint_index_add (WfJointIndex *self, guint32 joint);

/* Fills @found, of guint32. */
void wf_joint_index_find (const WfJointIndex *self, WfPoint centre, double radius, GArray *found);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (WfJointIndex, wf_joint_index_clear)
