#pragma once

#include "trace/auto/wf-skeleton.h"

/* Removes what comes of rough edges and letters, and cuts loose ends back to where the path is whole. It
 * spares the stumps that may yet be bridged. */
void wf_pruning_prepare (WfSkeleton *skeleton);

/* Removes the stumps that led nowhere, and the patches that only share the paths' colour. */
void wf_pruning_finish (WfSkeleton *skeleton);
