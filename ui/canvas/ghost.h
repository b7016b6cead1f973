#pragma once

#include "core/operations/drawing.h"

#include <QPointer>

class QWidget;

namespace netloom::ui {

/// The tag that follows the pointer during a drag, and says what a drop would do or why it would be refused.
class Ghost
{
public:
    /// It lies above the whole window of `viewport`, since a drag may start outside the canvas.
    Ghost(QWidget &viewport, const Kind &kind, const QString &title);
    ~Ghost();
    Q_DISABLE_COPY_MOVE(Ghost)

    /// With no `outcome`, only the title shows.
    void showAt(QPoint viewportPoint, const std::optional<Result<operations::Addition>> &outcome);
    void hide();

private:
    class Tag;

    QWidget &m_viewport;
    QPointer<Tag> m_tag;
};

} // namespace netloom::ui
