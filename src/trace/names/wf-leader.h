#pragma once

/* Follows the leader line of a label: a thin line of a few straight pieces, dark or in a strong colour, that
 * starts beside the label and nowhere else. */

#include "trace/names/wf-label.h"
#include "trace/pixels/wf-thumbnail.h"

/* If @label has one, this sets its `pointer` and its `spot`. */
void wf_leader_follow (const WfThumbnail *thumbnail, WfLabel *label);
