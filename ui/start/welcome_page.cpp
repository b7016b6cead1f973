#include "ui/start/welcome_page.h"

#include "core/operations/starter_sizing.h"
#include "ui/start/miniature.h"
#include "ui/start/tile.h"
#include "ui/style/theme.h"
#include "ui/widgets/icon_label.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layouts.h"

#include <QApplication>
#include <QBoxLayout>
#include <QDir>
#include <QFileInfo>
#include <QGridLayout>
#include <QLabel>
#include <QPainter>

namespace netloom::ui {
namespace {

constexpr int mostRecentFiles = 5;
constexpr int galleryColumns = 4;

/// One line that leaves out its middle where it lacks room.
class ElidedLine final : public QLabel
{
public:
    ElidedLine(const QString &text, QColor Colors::*color)
        : m_color(color)
    {
        setTextFormat(Qt::PlainText);
        setText(text);
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    }

protected:
    void paintEvent(QPaintEvent *) override
    {
        QPainter painter(this);
        painter.setPen(Colors::of(palette()).*m_color);
        painter.drawText(rect(), Qt::AlignVCenter,
                         fontMetrics().elidedText(text(), Qt::ElideMiddle, width()));
    }

private:
    QColor Colors::*m_color;
};

QLabel *emphasised(QLabel *label, qreal scale = 1)
{
    QFont font = label->font();
    font.setWeight(QFont::DemiBold);
    if (font.pointSizeF() > 0)
        font.setPointSizeF(font.pointSizeF() * scale);
    else
        font.setPixelSize(qRound(font.pixelSize() * scale));
    label->setFont(font);
    return label;
}

Tile *commandTile(const QString &iconName, const QString &text, const QString &description)
{
    auto *tile = new Tile(text, description, Tile::Look::Card);
    tile->setToolTip(plainToolTip(description));
    QHBoxLayout *layout = rowLayout(10, tile);
    layout->setContentsMargins(12, 10, 12, 10);
    layout->addWidget(new IconLabel(18, actionIcon(iconName)));
    layout->addWidget(plainLabel(text), 1);
    return tile;
}

Tile *recentTile(const QString &path)
{
    const QFileInfo file(QDir::cleanPath(path));
    auto *tile = new Tile(file.fileName(), QDir::toNativeSeparators(path), Tile::Look::Flat);
    tile->setToolTip(plainToolTip(QDir::toNativeSeparators(path)));
    QVBoxLayout *layout = columnLayout(0, tile);
    layout->setContentsMargins(12, 4, 12, 4);
    layout->addWidget(new ElidedLine(file.fileName(), &Colors::accent));
    layout->addWidget(new ElidedLine(QDir::toNativeSeparators(file.path()), &Colors::mutedText));
    return tile;
}

Tile *starterTile(const operations::Starter &starter)
{
    auto *tile = new Tile(starter.title, starter.summary, Tile::Look::Card);
    auto *picture = new Miniature;
    if (const auto sized = operations::sizeStarter(starter.name))
        picture->setNetwork(sized->network);
    QLabel *summary = footnote(starter.summary);
    summary->setAlignment(Qt::AlignTop);
    // Room for three lines, so that the pictures of a row are alike in height.
    summary->setMinimumHeight(3 * tile->fontMetrics().height());

    QVBoxLayout *layout = columnLayout(3, tile);
    layout->setContentsMargins(10, 10, 10, 8);
    layout->addWidget(picture, 1);
    layout->addSpacing(5);
    layout->addWidget(emphasised(paragraph(starter.title)));
    layout->addWidget(summary);
    return tile;
}

} // namespace

WelcomePage::WelcomePage(QWidget *parent)
    : QScrollArea(parent)
    , m_recent(columnLayout(0))
    , m_noRecent(paragraph(tr("What you open or save will be listed here."), LabelRole::Muted))
{
    setAccessibleName(tr("Welcome"));
    setFrameShape(QFrame::NoFrame);
    setWidgetResizable(true);

    auto *content = new QWidget;
    content->setMaximumSize(1240, 680);
    QHBoxLayout *columns = rowLayout(36, content);
    columns->addLayout(createSide(), 2);
    columns->addLayout(createGallery(), 7);

    // The content takes all the room up to its maximum, and is centred in the rest.
    auto *page = new QWidget;
    auto *centring = new QGridLayout(page);
    centring->setContentsMargins(32, 22, 32, 22);
    centring->addWidget(content);
    setWidget(page);

    setFocusProxy(findChild<Tile *>());
    orderTabsByLayout(*page);
    // A scroll area follows only the Tab key by itself.
    connect(qApp, &QApplication::focusChanged, this, [this](QWidget *, QWidget *focused) {
        if (focused && isAncestorOf(focused) && QApplication::mouseButtons() == Qt::NoButton)
            ensureWidgetVisible(focused, 0, 8);
    });
}

void WelcomePage::setRecentFiles(const QStringList &paths)
{
    retireAll(*m_recent);
    for (const QString &path : paths.mid(0, mostRecentFiles)) {
        Tile *tile = recentTile(path);
        connect(tile, &Tile::clicked, this, [this, path] { emit recentFileChosen(path); });
        m_recent->addWidget(tile);
    }
    m_noRecent->setVisible(paths.isEmpty());
    orderTabsByLayout(*widget());
}

QLayout *WelcomePage::createSide()
{
    QHBoxLayout *brand = rowLayout(12);
    brand->addWidget(new IconLabel(40, actionIcon("app")));
    brand->addWidget(emphasised(plainLabel("Netloom"), 2), 1);

    QVBoxLayout *side = columnLayout(6);
    side->addLayout(brand);
    side->addWidget(paragraph(tr("Design the network under your Kubernetes clusters."), LabelRole::Muted));
    side->addSpacing(10);

    const auto offer = [&](Tile *tile, void (WelcomePage::*request)()) {
        connect(tile, &Tile::clicked, this, request);
        side->addWidget(tile);
    };
    offer(commandTile("new", tr("Empty design"), tr("Draw from scratch.")),
          &WelcomePage::emptyDesignRequested);
    offer(commandTile("open", tr("Open YAML…"), tr("Open a design file, or ASO and Cluster API manifests.")),
          &WelcomePage::openRequested);
    offer(commandTile("cloud-import", tr("Import from Azure…"), tr("Draw what a subscription holds.")),
          &WelcomePage::importRequested);

    side->addSpacing(12);
    side->addWidget(plainLabel(tr("Recent files"), LabelRole::Section));
    side->addWidget(m_noRecent);
    side->addLayout(m_recent);
    side->addStretch();
    side->addWidget(footnote(tr("You can also drop files or a folder on this window.")));
    return side;
}

QLayout *WelcomePage::createGallery()
{
    auto *grid = new QGridLayout;
    grid->setSpacing(14);
    int place = 0;
    for (const operations::Starter &starter : operations::starters()) {
        Tile *tile = starterTile(starter);
        connect(tile, &Tile::clicked, this, [this, starter] { emit starterChosen(starter); });
        grid->addWidget(tile, place / galleryColumns, place % galleryColumns);
        grid->setRowStretch(place / galleryColumns, 1);
        grid->setColumnStretch(place % galleryColumns, 1);
        ++place;
    }

    QVBoxLayout *gallery = columnLayout(4);
    gallery->addWidget(plainLabel(tr("Begin with a starter"), LabelRole::Heading));
    gallery->addWidget(paragraph(
        tr("Give a name, a region, an address range and a cluster size. Netloom sizes the subnets."),
        LabelRole::Muted));
    gallery->addSpacing(10);
    gallery->addLayout(grid, 1);
    return gallery;
}

} // namespace netloom::ui
