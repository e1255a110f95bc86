#include "base/wf-pages.h"

#include <string.h>

static WfPage *
page_new (const WfPages *self)
{
  WfPage *page = g_malloc (sizeof (WfPage) + WF_PAGE_LENGTH * self->element_size);

  g_atomic_ref_count_init (&page->references);
  return page;
}

static void
page_unref (WfPage *page)
{
  if (g_atomic_ref_count_dec (&page->references))
    g_free (page);
}

void
wf_pages_init (WfPages *self, gsize element_size)
{
  *self = (WfPages){ .element_size = element_size };
}

void
wf_pages_init_copy (WfPages *self, const WfPages *other)
{
  *self = *other;
  self->pages = g_memdup2 (other->pages, other->n_pages * sizeof (WfPage *));
  for (guint i = 0; i < self->n_pages; i++)
    g_atomic_ref_count_inc (&self->pages[i]->references);
}

void
wf_pages_clear (WfPages *self)
{
  for (guint i = 0; i < self->n_pages; i++)
    page_unref (self->pages[i]);
  g_free (self->pages);
  wf_pages_init (self, self->element_size);
}

void
wf_pages_grow (WfPages *self, guint length)
{
  const guint n_pages = (length + WF_PAGE_LENGTH - 1) >> WF_PAGE_BITS;

  if (n_pages > self->n_pages) {
    self->pages = g_renew (WfPage *, self->pages, n_pages);
    for (; self->n_pages < n_pages; self->n_pages++) {
      self->pages[self->n_pages] = page_new (self);
      memset (self->pages[self->n_pages]->bytes, 0xff, WF_PAGE_LENGTH * self->element_size);
    }
  }
  self->length = MAX (self->length, length);
}

void *
wf_pages_edit (WfPages *self, guint index)
{
  WfPage **page = &self->pages[index >> WF_PAGE_BITS];

  if (!g_atomic_ref_count_compare (&(*page)->references, 1)) {
    WfPage *own = page_new (self);

    memcpy (own->bytes, (*page)->bytes, WF_PAGE_LENGTH * self->element_size);
    page_unref (*page);
    *page = own;
  }
  return (*page)->bytes + (index & (WF_PAGE_LENGTH - 1)) * self->element_size;
}
