#pragma once

#include "app/inspector/wf-property.h"

/* @key is as in the file, with a dot to go into an object: "speeds.walk". */
static inline WfProperty
find_property (WfItemType type, const char *key)
{
  WfProperty property = { type };

  property.field = wf_schema_resolve (wf_schema_get (type), key, &property.offset);
  return property;
}
