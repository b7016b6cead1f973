#pragma once

#include "ui/inspector/page.h"

namespace netloom::ui {

class ResourceList;

/// Something that the design knows only by its ARM id. Read-only.
class OpaquePage : public Page
{
    Q_OBJECT

public:
    OpaquePage(Editor &editor, const Element &element);

    void showAnalysis() override;

private:
    ResourceId m_id;
    ResourceList *m_users;
    QWidget *m_usersSection;
};

} // namespace netloom::ui
