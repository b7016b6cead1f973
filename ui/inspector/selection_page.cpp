#include "ui/inspector/selection_page.h"

#include "ui/inspector/resource_list.h"
#include "ui/style/theme.h"
#include "ui/widgets/labels.h"

#include <QBoxLayout>
#include <QLabel>

namespace netloom::ui {
namespace {

/// Selecting all of a large estate must not make thousands of widgets.
constexpr qsizetype mostListed = 30;

} // namespace

SelectionPage::SelectionPage(Editor &editor)
    : Page(editor, actionIcon("app"))
    , m_list(new ResourceList(editor, ResourceList::Removal::NotOffered))
{
    const qsizetype count = editor.selection().size();
    setHeader(tr("%n resource(s)", nullptr, int(count)), tr("Pick one to edit it"));
    body().addWidget(m_list);
    if (count > mostListed)
        body().addWidget(paragraph(tr("And %n more.", nullptr, int(count - mostListed)), LabelRole::Muted));
}

void SelectionPage::showAnalysis()
{
    m_list->showResources(editor().selection().mid(0, mostListed));
}

} // namespace netloom::ui
