#include "ui/panels/yaml_panel.h"

#include "core/operations/exporting.h"
#include "ui/panels/cluster_picker.h"
#include "ui/panels/last_edit.h"
#include "ui/panels/listing_view.h"
#include "ui/widgets/empty_hint.h"
#include "ui/widgets/find_bar.h"
#include "ui/widgets/layouts.h"
#include "ui/widgets/notice.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QComboBox>
#include <QDir>
#include <QGuiApplication>
#include <QScopedValueRollback>
#include <QToolButton>

#include <algorithm>

namespace netloom::ui {
namespace {

using Files = QList<formats::File>;

/// All that rendering reads, as it runs on another thread.
struct RenderJob
{
    operations::Document document;
    operations::ExportRequest request;
    Variables overrides;
    Design design;
    std::optional<Design> before;

    Result<Files> filesOf(const Design &snapshot) const
    {
        if (request.target.isEmpty())
            return document.render(snapshot);
        const Result<formats::Export> exported =
            operations::exportDesign(operations::analyse(snapshot, overrides), request);
        if (!exported)
            return exported.error();
        return Files{{{}, exported->text}};
    }

    Result<QList<operations::Listing>> operator()() const
    {
        const Result<Files> files = filesOf(design);
        if (!files)
            return files.error();
        const Result<Files> earlier = before ? filesOf(*before) : Files();
        return operations::listingsOf(design, *files, earlier ? *earlier : Files());
    }
};

} // namespace

YamlPanel::YamlPanel(Editor &editor, QWidget *parent)
    : QWidget(parent)
    , m_editor(editor)
    , m_controls(new QWidget(this))
    , m_format(new QComboBox)
    , m_file(new QComboBox)
    , m_cluster(new ClusterPicker)
    , m_copy(new QToolButton)
    , m_refusal(new Notice)
    , m_view(new ListingView)
    , m_hint(new EmptyHint(*m_view))
    , m_lastEdit(new LastEdit(editor, this))
    , m_renderer([this](const Rendering &rendering) { takeRendering(rendering); })
{
    auto *findBar = new FindBar(*m_view);
    setFocusProxy(m_view);
    createControls();
    QVBoxLayout *layout = columnLayout(0, this);
    layout->addWidget(m_refusal);
    layout->addWidget(m_view, 1);
    layout->addWidget(findBar);

    // The canvas and the problems come first.
    m_pause.setSingleShot(true);
    m_pause.setInterval(60);
    connect(&m_pause, &QTimer::timeout, this, &YamlPanel::startRendering);
    connect(&editor, &Editor::analysisChanged, &m_pause, qOverload<>(&QTimer::start));
    connect(&editor, &Editor::documentSaved, this, &YamlPanel::startRendering);
    connect(&editor, &Editor::documentReplaced, this, [this] {
        m_renderer.cancel();
        m_listings.clear();
        // The text stays until the next, so that a file which is read again keeps its place.
        m_view->setListing({.text = m_view->listing().text});
    });
    connect(&editor, &Editor::selectionChanged, this, [this] {
        m_sought = m_isPicking ? ResourceId() : m_editor.selection().value(m_editor.selection().size() - 1);
        showSelection();
    });
    connect(m_view, &ListingView::cursorMovedByUser, this, &YamlPanel::pickAtCursor);
    connect(findBar, &FindBar::found, this, &YamlPanel::pickAtCursor);
}

void YamlPanel::createControls()
{
    m_format->setAccessibleName(tr("Format"));
    m_format->addItem(tr("What Save writes"));
    for (const formats::ExportTarget &target : formats::exportTargets()) {
        if (target.isManifest)
            m_format->addItem(tr("Export: %1").arg(target.label), target.key);
    }
    m_file->setAccessibleName(tr("File"));
    m_file->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_file->setMinimumContentsLength(18);
    m_file->hide();
    m_cluster->hide();
    m_copy->setText(tr("Copy"));
    m_copy->setToolTip(tr("Copy the whole text"));

    QHBoxLayout *controls = controlsLayout(m_controls);
    controls->addWidget(m_file);
    controls->addWidget(m_cluster);
    controls->addWidget(m_format);
    controls->addWidget(m_copy);

    const auto showOtherText = [this] {
        m_sought = m_editor.selection().value(0);
        m_listings.clear();
        startRendering();
    };
    connect(m_format, &QComboBox::currentIndexChanged, this, showOtherText);
    connect(m_cluster, &QComboBox::currentIndexChanged, this, showOtherText);
    connect(m_file, &QComboBox::activated, this, &YamlPanel::showChosenFile);
    connect(m_copy, &QToolButton::clicked, this,
            [this] { QGuiApplication::clipboard()->setText(m_view->listing().text); });
}

void YamlPanel::showEvent(QShowEvent * /*event*/)
{
    startRendering();
}

void YamlPanel::startRendering()
{
    if (!isVisible())
        return;
    const QString target = m_format->currentData().toString();
    if (!target.isEmpty())
        m_cluster->showClustersOf(m_editor.analysis().network);
    m_cluster->setVisible(m_cluster->offersChoice() && !target.isEmpty());
    const operations::ExportRequest request{.target = target,
                                            .cluster = m_cluster->label(),
                                            .force = true,
                                            .homePath = m_editor.document().homePath()};
    m_renderer.start(RenderJob{m_editor.document(), request, m_editor.overrides(), m_editor.design(),
                               m_lastEdit->before()});
}

void YamlPanel::takeRendering(const Rendering &rendering)
{
    m_refusal->setMessage(rules::Severity::Warning, rendering ? QString() : rendering.error().toString());
    m_listings = rendering ? *rendering : QList<operations::Listing>();
    const bool isBlank =
        m_editor.design().size() == 0 && m_listings.size() == 1 && m_listings.first().text.count('\n') < 3;
    m_hint->say(isBlank ? tr("Draw something or open a file, and its YAML shows here with each edit marked.")
                        : QString());

    const QVariant chosen = m_file->currentData();
    const QDir base = QFileInfo(m_editor.document().homePath()).dir();
    m_file->clear();
    for (const operations::Listing &listing : std::as_const(m_listings)) {
        const QString name = base.relativeFilePath(QFileInfo(listing.path).absoluteFilePath());
        //: The name of a file that the last edit changed.
        m_file->addItem(listing.changes.isEmpty() ? name : tr("%1 (changed)").arg(name), listing.path);
    }
    m_file->setCurrentIndex(std::max(0, m_file->findData(chosen)));
    m_file->setVisible(m_listings.size() > 1);
    m_copy->setEnabled(!m_listings.isEmpty());
    showChosenFile();
    showSelection();
}

void YamlPanel::showChosenFile()
{
    m_view->setListing(m_listings.value(m_file->currentIndex()));
}

void YamlPanel::showSelection()
{
    if (!isVisible())
        return;
    m_view->tint(m_editor.selection());
    for (int file = 0; m_sought && file < m_listings.size(); ++file) {
        const QList<operations::Listing::Passage> &passages = m_listings.at(file).passages;
        const auto passage = std::ranges::find(passages, m_sought, &operations::Listing::Passage::id);
        if (passage == passages.end())
            continue;
        if (file != m_file->currentIndex()) {
            m_file->setCurrentIndex(file);
            showChosenFile();
        }
        m_view->reveal(passage->first);
        m_sought = {};
    }
}

void YamlPanel::pickAtCursor()
{
    const ResourceId id = m_view->listing().resourceAt(m_view->textCursor().blockNumber());
    // The text may lag behind the design.
    if (!m_editor.design().find(id) || m_editor.selection() == QList{id})
        return;
    const QScopedValueRollback picking(m_isPicking, true);
    m_editor.setSelection({id});
    emit resourcePicked(id);
}

} // namespace netloom::ui
