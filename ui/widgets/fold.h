#pragma once

#include <QWidget>

class QToolButton;

namespace netloom::ui {

/// A title that shows or hides the content below it. Closed at first.
class Fold : public QWidget
{
    Q_OBJECT

public:
    Fold(const QString &title, QWidget *content, QWidget *parent = nullptr);

    void setOpen(bool open);

signals:
    void toggledByUser(bool open);

private:
    QToolButton *m_title;
    QWidget *m_content;
};

} // namespace netloom::ui
