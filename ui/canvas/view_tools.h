#pragma once

#include "ui/canvas/tool.h"

#include <memory>

class QGraphicsRectItem;

/// The tools that change no design.
namespace netloom::ui {

/// Drags the picture.
class PanTool final : public Tool
{
public:
    enum class OnClick { Nothing, Deselect };

    PanTool(const Workbench &bench, QPoint start, OnClick onClick);
    ~PanTool() override;

    void moveTo(QPoint point) override;
    void releaseAt(QPoint point) override;
    void cancel() override;

private:
    const Workbench &m_bench;
    QPoint m_start;
    QPoint m_last;
    OnClick m_onClick;
};

/// Adds what a rubber band encloses to the selection. A click toggles what it hits.
class BandTool final : public Tool
{
public:
    BandTool(const Workbench &bench, QPoint start, ResourceId hit);
    ~BandTool() override;

    void moveTo(QPoint point) override;
    void releaseAt(QPoint point) override;
    void cancel() override;

private:
    const Workbench &m_bench;
    QPoint m_start;
    QPoint m_anchor; ///< In the scene, which may scroll under the band.
    ResourceId m_hit;
    QList<ResourceId> m_before;
    std::unique_ptr<QGraphicsRectItem> m_band;
};

/// Whether the pointer has gone far enough to mean a drag and not a click.
bool isDrag(QPoint start, QPoint point);

} // namespace netloom::ui
