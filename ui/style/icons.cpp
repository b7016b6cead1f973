#include "ui/style/theme.h"

#include <QFile>
#include <QGuiApplication>
#include <QIconEngine>
#include <QPainter>
#include <QPalette>
#include <QPixmapCache>
#include <QSvgRenderer>

#include <cmath>

namespace netloom::ui {
namespace {

/// Draws an SVG file in the colours of the theme in force, at the resolution of whatever it is drawn on.
/// In the file, "currentColor" stands for the ink and "paper" for the surface.
class ThemedIconEngine final : public QIconEngine
{
public:
    using Ink = std::function<QColor(const Colors &)>;
    enum class Backing { None, Tile };

    ThemedIconEngine(const QString &name, Ink ink, Backing backing = Backing::None)
        : m_path(":/icons/" + name + ".svg")
        , m_ink(std::move(ink))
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
        const qreal scale = std::sqrt(std::abs(painter->deviceTransform().determinant()));
        const int side = std::min(rect.width(), rect.height());
        QRect square(0, 0, side, side);
        square.moveCenter(rect.center());
        painter->drawPixmap(square, pixmap(square.size() * scale, mode, state));
    }

    QPixmap pixmap(const QSize &size, QIcon::Mode mode, QIcon::State /*state*/) override
    {
        const int side = std::max(1, std::min(size.width(), size.height()));
        const Colors &colors = Colors::of(QGuiApplication::palette());
        const QColor ink = mode == QIcon::Disabled ? greyed(colors) : m_ink(colors);
        const QString key = m_path + ink.name() + colors.surface.name() + QString::number(side);
        QPixmap pixmap;
        if (!QPixmapCache::find(key, &pixmap)) {
            pixmap = rendered(side, ink, colors);
            QPixmapCache::insert(key, pixmap);
        }
        return pixmap;
    }

private:
    QColor greyed(const Colors &colors) const
    {
        return m_backing == Backing::Tile ? colors.mutedText
                                          : blended(colors.surface, colors.mutedText, 0.5F);
    }

    QPixmap rendered(int side, const QColor &ink, const Colors &colors) const
    {
        QPixmap pixmap(side, side);
        pixmap.fill(Qt::transparent);
        QFile file(m_path);
        if (!file.open(QIODevice::ReadOnly))
            return pixmap;
        QByteArray svg = file.readAll();
        svg.replace("currentColor", ink.name().toLatin1()).replace("paper", colors.surface.name().toLatin1());

        QPainter painter(&pixmap);
        painter.setRenderHint(QPainter::Antialiasing);
        QRectF bounds = pixmap.rect();
        if (m_backing == Backing::Tile) {
            painter.setPen(Qt::NoPen);
            painter.setBrush(blended(colors.surface, ink, 0.17F));
            painter.drawRoundedRect(bounds, side * 0.25, side * 0.25);
            const qreal inset = side * 0.15;
            bounds.adjust(inset, inset, -inset, -inset);
        }
        QSvgRenderer(svg).render(&painter, bounds);
        return pixmap;
    }

    QString m_path;
    Ink m_ink;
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

QIcon kindIcon(const Kind &kind)
{
    const auto ink = [&kind](const Colors &colors) { return colors.ofKind(kind); };
    return QIcon(new ThemedIconEngine("kinds/" + kind.key, ink, ThemedIconEngine::Backing::Tile));
}

QIcon severityIcon(rules::Severity severity)
{
    const auto ink = [severity](const Colors &colors) { return colors.ofSeverity(severity); };
    return QIcon(new ThemedIconEngine(iconNameOf(severity), ink));
}

QIcon actionIcon(const QString &name)
{
    const auto ink = [](const Colors &colors) { return colors.text; };
    return QIcon(new ThemedIconEngine(name == "app" ? name : "actions/" + name, ink));
}

} // namespace netloom::ui
