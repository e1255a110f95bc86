#include "app/widgets/wf-row-model.h"

struct _WfRowModel {
  GObject parent_instance;

  guint count;
};

static GType
get_item_type (GListModel *model)
{
  return G_TYPE_OBJECT;
}

static guint
get_n_items (GListModel *model)
{
  return WF_ROW_MODEL (model)->count;
}

static gpointer
get_item (GListModel *model, guint position)
{
  return position < WF_ROW_MODEL (model)->count ? g_object_new (G_TYPE_OBJECT, NULL) : NULL;
}

static void
list_model_init (GListModelInterface *iface)
{
  iface->get_item_type = get_item_type;
  iface->get_n_items = get_n_items;
  iface->get_item = get_item;
}

G_DEFINE_FINAL_TYPE_WITH_CODE (WfRowModel, wf_row_model, G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL, list_model_init))

static void
wf_row_model_class_init (WfRowModelClass *klass)
{
}

static void
wf_row_model_init (WfRowModel *self)
{
}

void
wf_row_model_set_count (WfRowModel *self, guint count)
{
  const guint kept = MIN (self->count, count);
  const guint removed = self->count - kept;

  self->count = count;
  if (removed > 0 || count > kept)
    g_list_model_items_changed (G_LIST_MODEL (self), kept, removed, count - kept);
}
