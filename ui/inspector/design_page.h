#pragma once

#include "ui/inspector/page.h"

namespace netloom::ui {

class TextInput;

/// The design as a whole, for when nothing is selected.
class DesignPage : public Page
{
    Q_OBJECT

public:
    explicit DesignPage(Editor &editor);

    void showDesign() override;
    void showAnalysis() override;

private:
    void rename(const QString &name);
    void showContents();

    TextInput *m_name;
    QWidget *m_nameRow;
    QLabel *m_hint;
    QLabel *m_kinds;
    QLabel *m_counts;
    QWidget *m_contentsSection;
};

} // namespace netloom::ui
