#pragma once

#include "render/drawing/wf-pen.h"
#include "trace/pixels/wf-walkable.h"

/* What the user has shown the auto-tracer, in the picture's own units. */
typedef struct {
  GArray *samples; /* Of WfPoint. */
  GArray *colours; /* Of WfColour, one for each sample. */
  GArray *region;  /* Of WfPoint. */
  GArray *marks;   /* Of WfBrushMark. */
} WfRecipe;

WfRecipe *wf_recipe_new (void);
WfRecipe *wf_recipe_copy (const WfRecipe *self);
void wf_recipe_free (WfRecipe *self);

void wf_recipe_add_sample (WfRecipe *self, const WfPicture *picture, WfPoint at);
void wf_recipe_remove_sample (WfRecipe *self, guint index);

/* They borrow from the recipe. */
WfWalkableOptions wf_recipe_get_options (const WfRecipe *self, double tolerance);
