#pragma once

/* A picture of 200 × 150 to auto-trace: two paths, 10 wide, cross at its centre. */

#include "app/auto-trace/wf-auto-trace-tool.h"

#define CROSS_PATH 0xf0e0b0U
#define CROSS_GRASS 0x409040U

/* @placement with the name that stands for the picture. */
WfFloorPicture cross_picture_name (WfFloorPicture placement);

/* As if the editor had loaded it. */
void cross_picture_give (WfEditor *editor);

/* Until auto-tracing has nothing left to do. */
void cross_picture_wait (WfEditor *editor);
