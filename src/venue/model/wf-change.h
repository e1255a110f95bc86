#pragma once

/* The record of one change to one item, from which undo and change notifications are made. */

#include "venue/model/wf-items.h"

/* One item before and after. `before` is NULL if it was added, and `after` if it was removed. */
typedef struct {
  WfRef ref;
  void *before;
  void *after;
} WfChange;
