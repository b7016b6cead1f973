#include "core/base/files.h"
#include "core/kinds/keys.h"
#include "core/kinds/kinds.h"
#include "tests/benchmarks/benchmarks.h"
#include "tests/benchmarks/manifests.h"
#include "tests/support/estate.h"
#include "ui/canvas/canvas_view.h"
#include "ui/window/main_window.h"

#include <QCoreApplication>
#include <QElapsedTimer>
#include <QTemporaryDir>

#include <algorithm>
#include <cmath>

namespace netloom::benchmarks {
namespace {

constexpr QSize screenSize(1920, 1080);

double millisecondsOf(const std::function<void()> &work)
{
    QElapsedTimer timer;
    timer.start();
    work();
    return double(timer.nsecsElapsed()) / 1e6;
}

/// The time that this share of the samples stays within.
double percentile(QList<double> samples, double share)
{
    std::ranges::sort(samples);
    return samples[qsizetype(std::ceil(share * double(samples.size()))) - 1];
}

/// The whole window on an estate.
class OpenEstate
{
public:
    Status open(const QByteArray &text)
    {
        const QString path = m_folder.filePath("estate.yaml");
        if (const Status written = writeFile(path, text); !written)
            return written;
        const Result<operations::Document> document = operations::Document::open({path});
        if (!document)
            return document.error();
        m_editor.setDocument(*document);
        m_window.resize(screenSize);
        m_window.show();
        settle();
        return {};
    }

    ui::Editor &editor() { return m_editor; }
    ui::CanvasView &canvas() const { return *m_window.findChild<ui::CanvasView *>(); }
    ResourceId idOf(const QString &selector) const
    {
        return (*m_editor.analysis().network.select(selector))->id;
    }

    /// Returns once the analysis is in and all that it changes is painted.
    void settle()
    {
        while (!m_editor.isAnalysisCurrent())
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        // The scene reports its changes in one round, and the view paints them in the next.
        for (int round = 0; round < 3; ++round)
            QCoreApplication::processEvents();
    }

private:
    QTemporaryDir m_folder;
    ui::Editor m_editor;
    ui::MainWindow m_window{m_editor};
};

/// Each edit makes or mends an overlap of the selected subnet, so its card and the problem list change.
Result<QList<double>> timeEdits(const QByteArray &text)
{
    OpenEstate estate;
    if (const Status opened = estate.open(text); !opened)
        return opened.error();
    const ResourceId subnet = estate.idOf("subnet/spoke1/endpoints");
    estate.editor().setSelection({subnet});
    estate.canvas().resetZoom();
    estate.canvas().reveal(subnet);
    estate.settle();

    QList<double> samples;
    for (int edit = 0; edit < 200; ++edit) {
        const bool overlaps = edit % 2 == 0;
        const QString range = QStringLiteral("10.64.%1.%2/27").arg(overlaps ? 4 : 5).arg(edit % 8 * 32);
        samples << millisecondsOf([&] {
            estate.editor().perform("Edit", edits::set(subnet, keys::addresses, Value::textList({range})));
            estate.settle();
        });
        if (estate.editor().analysis().hasErrors() != overlaps)
            return Error::refused("The edit did not reach the findings.");
    }
    return samples;
}

/// Each edit adds or removes the two subnets that make a vnet taller, which moves the rows of spokes below
/// it.
Result<QList<double>> timeGrowth(const QByteArray &text)
{
    OpenEstate estate;
    if (const Status opened = estate.open(text); !opened)
        return opened.error();
    const ResourceId vnet = estate.idOf("vnet/spoke1");
    estate.canvas().resetZoom();
    estate.canvas().reveal(vnet);
    estate.settle();

    const Design original = estate.editor().design();
    Design grown = original;
    for (const char *third : {"6", "7"}) {
        const QString range = QStringLiteral("10.64.%1.0/24").arg(QLatin1String(third));
        grown.add(kinds::subnet(), vnet,
                  {{keys::name, QString("added" + QLatin1String(third))},
                   {keys::addresses, Value::textList({range})}});
    }
    QList<double> samples;
    for (int edit = 0; edit < 200; ++edit) {
        samples << millisecondsOf([&] {
            estate.editor().perform("Edit", [&](const Design &) { return edit % 2 == 0 ? grown : original; });
            estate.settle();
        });
    }
    return samples;
}

/// The worst of several zooms.
double timePanning(OpenEstate &estate)
{
    double worst = 0;
    for (const double zoom : {1.0, 0.65, 0.4, 0.25, 0.1, 0.05}) {
        estate.canvas().zoomToFit();
        estate.canvas().setZoom(zoom, estate.canvas().rect().center());
        estate.settle();
        QList<double> samples;
        for (int frame = 0; frame < 60; ++frame) {
            samples << millisecondsOf([&] {
                estate.canvas().panBy(QPoint(23, 13) * (frame < 30 ? 1 : -1));
                estate.settle();
            });
        }
        worst = std::max(worst, percentile(samples, 0.95));
    }
    return worst;
}

/// From the whole estate to actual size and back.
double timeZooming(OpenEstate &estate)
{
    constexpr int frames = 60;
    estate.canvas().zoomToFit();
    estate.settle();
    const double whole = estate.canvas().zoom();
    QList<double> samples;
    for (int frame = -frames; frame < frames; ++frame) {
        samples << millisecondsOf([&] {
            estate.canvas().setZoom(std::pow(whole, std::abs(frame) / double(frames)),
                                    estate.canvas().rect().center());
            estate.settle();
        });
    }
    return percentile(samples, 0.95);
}

} // namespace

Figures measureEditing()
{
    const QByteArray design = estateOfSize(1000);
    const Result<QByteArray> manifests = asManifests(design);
    if (!manifests)
        return manifests.error();
    const Result<QList<double>> ofDesign = timeEdits(design);
    const Result<QList<double>> ofManifests = timeEdits(*manifests);
    if (!ofDesign || !ofManifests)
        return (ofDesign ? ofManifests : ofDesign).error();
    const Result<QList<double>> ofGrowth = timeGrowth(design);
    if (!ofGrowth)
        return ofGrowth.error();
    return QList<Figure>{
        {"edit that moves other cards: median", percentile(*ofGrowth, 0.5), "ms", 11.7, 16},
        {"  95th percentile", percentile(*ofGrowth, 0.95), "ms", 13.3, 16},
        {"edit, design of 1,000 resources: median", percentile(*ofDesign, 0.5), "ms", 6.3, 16},
        {"  95th percentile", percentile(*ofDesign, 0.95), "ms", 7.3, 16},
        {"edit, manifests of 1,000 resources: median", percentile(*ofManifests, 0.5), "ms", 7.1, 16},
        {"  95th percentile", percentile(*ofManifests, 0.95), "ms", 7.7, 16}};
}

Figures measureCanvas()
{
    OpenEstate estate;
    if (const Status opened = estate.open(estateOfSize(5000)); !opened)
        return opened.error();
    return QList<Figure>{
        {"panning frame, 5,000 resources: 95th percentile", timePanning(estate), "ms", 8.4, 1000. / 60},
        {"zooming frame, 5,000 resources: 95th percentile", timeZooming(estate), "ms", 10.3, 1000. / 30}};
}

} // namespace netloom::benchmarks
