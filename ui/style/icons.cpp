#include "ui/style/theme.h"

#include <QFile>
#include <QGuiApplication>
#include <QIconEngine>
#include <QPaintEngine>
#include <QPainter>
#include <QPalette>
#include <QPixmapCache>
#include <QSvgRenderer>

#include <cmath>

namespace netloom::ui {
namespace {

/// Draws an SVG file in the colours of a theme, at the resolution of whatever it is drawn on.
/// In the file, "currentColor" stands for the ink and "paper" for the surface.
class ThemedIconEngine final : public QIconEngine
{
public:
    using Ink = std::function<QColor(const Colors &)>;
    enum class Backing { None, Tile };

    ThemedIconEngine(const QString &name, Ink ink, const Colors *colors, Backing backing = Backing::None)
        : m_path(":/icons/" + name + ".svg")
        , m_ink(std::move(ink))
        , m_colors(colors)
        , m_backing(backing)
    {}

    QIconEngine *clone() const override { return new ThemedIconEngine(*this); }
    bool isNull() override { return !QFile::exists(m_path); }

    QList<QSize> availableSizes(QIcon::Mode /*mode*/, QIcon::State /*state*/) override
    {
        return {{16, 16}, {32, 32}, {64, 64}, {256, 256}};
    }

    void paint(QPainter *painter, const QRect &rect, QIcon::Mode mode, QIcon::State state) override
    {
        const int side = std::min(rect.width(), rect.height());
        QRect square(0, 0, side, side);
        square.moveCenter(rect.center());
        const QPaintEngine::Type engine = painter->paintEngine()->type();
        if (engine == QPaintEngine::SVG || engine == QPaintEngine::Pdf)
            return draw(*painter, square, inkIn(mode));
        const qreal scale = std::sqrt(std::abs(painter->deviceTransform().determinant()));
        painter->drawPixmap(square, pixmap(square.size() * scale, mode, state));
    }

    QPixmap pixmap(const QSize &size, QIcon::Mode mode, QIcon::State /*state*/) override
    {
        const int side = std::max(1, std::min(size.width(), size.height()));
        const QColor ink = inkIn(mode);
        const QString key = m_path + ink.name() + colors().surface.name() + QString::number(side);
        QPixmap pixmap;
        if (!QPixmapCache::find(key, &pixmap)) {
            pixmap = QPixmap(side, side);
            pixmap.fill(Qt::transparent);
            QPainter painter(&pixmap);
            draw(painter, pixmap.rect(), ink);
            painter.end();
            QPixmapCache::insert(key, pixmap);
        }
        return pixmap;
    }

private:
    const Colors &colors() const { return m_colors ? *m_colors : Colors::of(QGuiApplication::palette()); }

    QColor inkIn(QIcon::Mode mode) const
    {
        if (mode != QIcon::Disabled)
            return m_ink(colors());
        return m_backing == Backing::Tile ? colors().mutedText
                                          : blended(colors().surface, colors().mutedText, 0.5F);
    }

    void draw(QPainter &painter, QRectF square, const QColor &ink) const
    {
        QFile file(m_path);
        if (!file.open(QIODevice::ReadOnly))
            return;
        const QColor paper = colors().surface;
        QByteArray svg = file.readAll();
        svg.replace("currentColor", ink.name().toLatin1()).replace("paper", paper.name().toLatin1());

        painter.save();
        painter.setRenderHint(QPainter::Antialiasing);
        if (m_backing == Backing::Tile) {
            const qreal side = square.width();
            painter.setPen(Qt::NoPen);
            painter.setBrush(blended(paper, ink, 0.17F));
            painter.drawRoundedRect(square, side * 0.25, side * 0.25);
            const qreal inset = side * 0.15;
            square.adjust(inset, inset, -inset, -inset);
        }
        QSvgRenderer(svg).render(&painter, square);
        painter.restore();
    }

    QString m_path;
    Ink m_ink;
    const Colors *m_colors;
    Backing m_backing;
};

QString iconNameOf(rules::Severity severity)
{
    switch (severity) {
    case rules::Severity::Error:
        return "severities/error";
    case rules::Severity::Warning:
        return "severities/warning";
    case rules::Severity::Note:
        break;
    }
    return "severities/note";
}

} // namespace

QIcon kindIcon(const Kind &kind, const Colors *colors)
{
    const auto ink = [&kind](const Colors &theme) { return theme.ofKind(kind); };
    return QIcon(new ThemedIconEngine("kinds/" + kind.key, ink, colors, ThemedIconEngine::Backing::Tile));
}

QIcon severityIcon(rules::Severity severity, const Colors *colors)
{
    const auto ink = [severity](const Colors &theme) { return theme.ofSeverity(severity); };
    return QIcon(new ThemedIconEngine(iconNameOf(severity), ink, colors));
}

QIcon successIcon()
{
    const auto ink = [](const Colors &theme) { return theme.success; };
    return QIcon(new ThemedIconEngine("actions/done", ink, nullptr));
}

QIcon actionIcon(const QString &name, const Colors *colors)
{
    const auto ink = [](const Colors &theme) { return theme.text; };
    return QIcon(new ThemedIconEngine(name == "app" ? name : "actions/" + name, ink, colors));
}

} // namespace netloom::ui
