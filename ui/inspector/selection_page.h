#pragma once

#include "ui/inspector/page.h"

namespace netloom::ui {

class ResourceList;

/// Several resources at once.
class SelectionPage : public Page
{
    Q_OBJECT

public:
    explicit SelectionPage(Editor &editor);

    void showAnalysis() override;

private:
    ResourceList *m_list;
};

} // namespace netloom::ui
