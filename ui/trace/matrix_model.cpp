#include "ui/trace/matrix_model.h"

#include "core/base/text.h"
#include "ui/style/theme.h"
#include "ui/trace/verdict_sign.h"
#include "ui/widgets/labels.h"

#include <QGuiApplication>

namespace netloom::ui {
namespace {

QString cellTextOf(const trace::Passage &passage)
{
    switch (passage.reach()) {
    case trace::Passage::Reach::All:
        return MatrixModel::tr("All");
    case trace::Passage::Reach::Maybe:
        return MatrixModel::tr("Unknown");
    case trace::Passage::Reach::None:
        return MatrixModel::tr("None");
    case trace::Passage::Reach::Some:
        break;
    }
    constexpr qsizetype longest = 12;
    const QString passing = passage.textOf(trace::Verdict::Reachable);
    return passing.isEmpty() || passing.size() > longest ? MatrixModel::tr("Some") : passing;
}

} // namespace

MatrixModel::MatrixModel(QObject *parent)
    : QAbstractTableModel(parent)
    , m_job([this](const Cells &cells) { take(cells); })
{
    m_start.setSingleShot(true);
    connect(&m_start, &QTimer::timeout, this, &MatrixModel::traceWanted);
}

void MatrixModel::setSubject(const Network &network, const QList<trace::End> &ends,
                             const trace::Question &traffic)
{
    QStringList labels;
    for (const trace::End &end : ends)
        labels << printable(end.text());
    const bool hasSameEnds = labels == m_labels;
    const bool hasSameTraffic = traffic.protocols == m_traffic.protocols && traffic.ports == m_traffic.ports;
    const bool needsReset = ends.size() != m_ends.size(); // It loses the view's place.
    if (needsReset)
        beginResetModel();
    m_job.cancel();
    m_wanted.clear();
    m_asked.clear();
    m_earlier = std::exchange(m_cells, {});
    if (!hasSameEnds || !hasSameTraffic)
        m_earlier.clear();
    m_tracer = std::make_shared<trace::Tracer>(network);
    m_ends = ends;
    m_labels = labels;
    m_traffic = traffic;
    if (needsReset)
        return endResetModel();
    if (ends.isEmpty())
        return;
    emit headerDataChanged(Qt::Horizontal, 0, columnCount() - 1);
    emit headerDataChanged(Qt::Vertical, 0, rowCount() - 1);
    emit dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
}

trace::Question MatrixModel::questionAt(const QModelIndex &index) const
{
    return {m_ends.at(index.row()), m_ends.at(index.column()), m_traffic.protocols, m_traffic.ports};
}

int MatrixModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : int(m_ends.size());
}

int MatrixModel::columnCount(const QModelIndex &parent) const
{
    return rowCount(parent);
}

QVariant MatrixModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    const QString label = m_labels.value(section);
    if (role == Qt::ToolTipRole)
        return plainToolTip(label);
    if (role == Qt::AccessibleTextRole)
        return (orientation == Qt::Vertical ? tr("From %1") : tr("To %1")).arg(label);
    if (role != Qt::DisplayRole)
        return {};
    QString path = label.contains('/') ? label.section('/', 1) : label;
    return orientation == Qt::Vertical ? path : path.replace('/', '\n');
}

QVariant MatrixModel::data(const QModelIndex &index, int role) const
{
    const Place place{index.row(), index.column()};
    // The internet's way to itself is none of the design's business.
    if (!index.isValid() || (place.first == place.second && !m_ends.at(place.first).element))
        return {};
    const trace::Passage *passage = passageAt(place);
    if (!passage)
        return role == Qt::AccessibleTextRole ? tr("Not traced yet") : QVariant();
    switch (role) {
    case Qt::DisplayRole:
        return cellTextOf(*passage);
    case Qt::DecorationRole:
        return VerdictSign::of(passage->reach()).icon();
    case Qt::BackgroundRole: {
        const Colors &colors = Colors::of(QGuiApplication::palette());
        return QBrush(blended(colors.surface,
                              colorOfVerdict(VerdictSign::of(passage->reach()).verdict, colors), 0.07F));
    }
    case Qt::ToolTipRole:
        return plainToolTip(sentencesOf(place, *passage));
    case Qt::AccessibleTextRole:
        return sentencesOf(place, *passage);
    default:
        return {};
    }
}

const trace::Passage *MatrixModel::passageAt(const Place &place) const
{
    if (const auto found = m_cells.constFind(place); found != m_cells.cend())
        return &*found;
    if (!m_asked.contains(place)) {
        m_asked << place;
        m_wanted << place;
        m_start.start();
    }
    const auto earlier = m_earlier.constFind(place);
    return earlier == m_earlier.cend() ? nullptr : &*earlier;
}

QString MatrixModel::sentencesOf(const Place &place, const trace::Passage &passage) const
{
    constexpr qsizetype mostShares = 5;
    QStringList lines{tr("From %1 to %2").arg(m_labels.at(place.first), m_labels.at(place.second))};
    for (const trace::Passage::Share &share : passage.shares.mid(0, mostShares)) {
        //: A verdict, traffic such as "TCP 443", and a sentence.
        const QString form = share.isPartial() ? tr("%1 for some addresses: %2. %3") : tr("%1: %2. %3");
        lines << form.arg(trace::labelOf(share.verdict), share.text(), share.decider.message);
    }
    return lines.join('\n');
}

/// The latest first, as those are in sight.
void MatrixModel::traceWanted()
{
    constexpr qsizetype mostAtOnce = 128;
    if (m_job.isPending() || m_wanted.isEmpty())
        return;
    QHash<Place, trace::Question> questions;
    while (!m_wanted.isEmpty() && questions.size() < mostAtOnce) {
        const Place place = m_wanted.takeLast();
        questions.insert(place, questionAt(index(place.first, place.second)));
    }
    m_job.start([tracer = m_tracer, questions] {
        Cells cells;
        for (const auto &[place, question] : questions.asKeyValueRange())
            cells.insert(place, tracer->passage(question));
        return cells;
    });
}

void MatrixModel::take(const Cells &cells)
{
    m_cells.insert(cells);
    emit dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
    traceWanted();
}

} // namespace netloom::ui
