#include "ui/panels/problem_list.h"

#include "core/operations/cloud_parts.h"
#include "ui/panels/following.h"
#include "ui/panels/problem_delegate.h"
#include "ui/panels/problem_filter.h"
#include "ui/panels/problem_model.h"
#include "ui/widgets/empty_hint.h"
#include "ui/widgets/labels.h"

#include <QClipboard>
#include <QDialogButtonBox>
#include <QGuiApplication>
#include <QInputDialog>
#include <QKeyEvent>
#include <QMenu>
#include <QPushButton>
#include <QScrollBar>

namespace netloom::ui {

ProblemList::ProblemList(Editor &editor, QWidget *parent)
    : QListView(parent)
    , m_editor(editor)
    , m_model(new ProblemModel(editor, this))
    , m_filter(new ProblemFilter(*m_model, this))
    , m_hint(new EmptyHint(*this))
{
    setAccessibleName(tr("Problems"));
    setFrameShape(NoFrame);
    setModel(m_model);
    setItemDelegate(new ProblemDelegate(this));
    setUniformItemSizes(true);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setMouseTracking(true);
    viewport()->setAttribute(Qt::WA_Hover);
    keepPlaceAcrossResets();

    followAnalysis(editor, *this, [this] { showFilter(); }, WhileHidden::Follow);
    connect(&editor, &Editor::analysisChanged, this, &ProblemList::showHint);
    connect(m_model, &ProblemModel::modelReset, this, &ProblemList::showHint);
    showFilter();
    showHint();
}

QRect ProblemList::fixRect(const QModelIndex &index) const
{
    return ProblemDelegate::partsOf(visualRect(index), font(), index).fix;
}

QRect ProblemList::moreFixesRect(const QModelIndex &index) const
{
    return ProblemDelegate::partsOf(visualRect(index), font(), index).moreFixes;
}

void ProblemList::contextMenuEvent(QContextMenuEvent *event)
{
    const bool isByMouse = event->reason() == QContextMenuEvent::Mouse;
    showFixMenu(isByMouse ? indexAt(event->pos()) : currentIndex(), event->globalPos());
}

void ProblemList::keyPressEvent(QKeyEvent *event)
{
    const QModelIndex before = currentIndex();
    if (before.isValid() && (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)) {
        emit problemActivated(m_model->findingAt(before));
    } else if (before.isValid() && event->key() == Qt::Key_Space) {
        showFixMenu(before, viewport()->mapToGlobal(visualRect(before).center()));
    } else if (before.isValid() && event->key() == Qt::Key_W && event->modifiers() == Qt::NoModifier) {
        toggleWaiver(m_model->findingAt(before));
    } else {
        QListView::keyPressEvent(event);
        if (currentIndex().isValid() && currentIndex() != before)
            emit problemPicked(m_model->findingAt(currentIndex()));
    }
}

void ProblemList::mouseDoubleClickEvent(QMouseEvent *event)
{
    // The first click on a link has moved another problem's link under the pointer.
    const QModelIndex index = indexAt(event->pos());
    if (index.isValid() && !isOnLink(event->pos()))
        emit problemActivated(m_model->findingAt(index));
}

void ProblemList::mouseMoveEvent(QMouseEvent *event)
{
    viewport()->setCursor(isOnLink(event->pos()) ? Qt::PointingHandCursor : Qt::ArrowCursor);
}

void ProblemList::mousePressEvent(QMouseEvent *event)
{
    const QModelIndex index = indexAt(event->pos());
    const bool isOnFix = fixRect(index).contains(event->pos());
    const bool isOnArrow = moreFixesRect(index).contains(event->pos());
    QListView::mousePressEvent(event);
    if (!index.isValid() || event->button() != Qt::LeftButton)
        return;
    const rules::Finding finding = m_model->findingAt(index);
    emit problemPicked(finding);
    if (isOnFix)
        emit fixChosen(finding, 0);
    else if (isOnArrow)
        showFixMenu(index, viewport()->mapToGlobal(fixRect(index).bottomLeft()));
}

void ProblemList::resizeEvent(QResizeEvent *event)
{
    QListView::resizeEvent(event);
    m_filter->setGeometry(0, viewport()->geometry().bottom() + 1, viewport()->width(),
                          viewportMargins().bottom());
}

void ProblemList::keepPlaceAcrossResets()
{
    connect(m_model, &ProblemModel::modelAboutToBeReset, this, [this] {
        m_currentBeforeReset = m_model->findingAt(currentIndex());
        m_scrollBeforeReset = verticalScrollBar()->value();
    });
    connect(m_model, &ProblemModel::modelReset, this, [this] {
        setCurrentIndex(m_model->indexOf(m_currentBeforeReset));
        executeDelayedItemsLayout();
        verticalScrollBar()->setValue(m_scrollBeforeReset);
    });
}

void ProblemList::showFixMenu(const QModelIndex &index, const QPoint &globalPosition)
{
    if (!index.isValid())
        return;
    const rules::Finding finding = m_model->findingAt(index);
    auto *menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    for (qsizetype fix = 0; fix < finding.fixes.size(); ++fix) {
        menu->addAction(withoutMnemonics(finding.fixes[fix].label), this,
                        [this, finding, fix] { emit fixChosen(finding, fix); });
    }
    menu->addSeparator();
    menu->addAction(tr("Go to Field"), this, [this, finding] { emit problemActivated(finding); });
    menu->addAction(isWaived(finding) ? tr("Take the Waiver Back") : tr("Waive…"), this,
                    [this, finding] { toggleWaiver(finding); })
        ->setShortcut(Qt::Key_W);
    menu->addAction(tr("Copy Message"), this,
                    [finding] { QGuiApplication::clipboard()->setText(finding.message); });
    menu->popup(globalPosition);
}

void ProblemList::showFilter()
{
    m_filter->showCounts(m_editor.analysis());
    const int height = m_filter->isHidden() ? 0 : m_filter->sizeHint().height();
    if (height != viewportMargins().bottom())
        setViewportMargins(0, 0, 0, height);
}

void ProblemList::showHint()
{
    if (m_model->rowCount() > 0)
        m_hint->say({});
    else if (!m_editor.analysis().findings.isEmpty())
        m_hint->say(tr("The filter hides every problem. Tick a box below to see them."));
    else if (m_editor.design().size() == 0)
        m_hint->say(tr("Problems show here as you draw, most with a fix that takes one click."));
    else if (operations::isAllInAws(m_editor.design()))
        m_hint->say(tr("No problems found. Next, export a template for clusterctl."));
    else
        m_hint->say(tr("No problems found. Next, export the design or rehearse applying it."));
}

void ProblemList::toggleWaiver(const rules::Finding &finding)
{
    if (isWaived(finding))
        setWaiver(finding, {});
    else
        askForWaiver(finding);
}

void ProblemList::askForWaiver(const rules::Finding &finding)
{
    auto *dialog = new QInputDialog(this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("Waive a Finding"));
    dialog->setLabelText(
        tr("Why is %1 acceptable here? The reason is saved with the design.").arg(finding.rule));
    dialog->setOkButtonText(tr("Waive"));
    QPushButton *waive = dialog->findChild<QDialogButtonBox *>()->button(QDialogButtonBox::Ok);
    connect(dialog, &QInputDialog::textValueChanged, waive,
            [waive](const QString &reason) { waive->setEnabled(!reason.trimmed().isEmpty()); });
    connect(dialog, &QInputDialog::textValueSelected, this,
            [this, finding](const QString &reason) { setWaiver(finding, reason); });
    dialog->open();
    waive->setEnabled(false);
}

void ProblemList::setWaiver(const rules::Finding &finding, const QString &reason)
{
    // The list may lag behind the design.
    if (!m_editor.design().find(finding.resource))
        return;
    const QString text = reason.isEmpty() ? tr("Take back the waiver of %1") : tr("Waive %1");
    m_editor.perform(text.arg(finding.rule), operations::waive(finding, reason));
}

bool ProblemList::isWaived(const rules::Finding &finding) const
{
    return !m_model->indexOf(finding).data(ProblemModel::WaiverRole).toString().isEmpty();
}

bool ProblemList::isOnLink(const QPoint &position) const
{
    const QModelIndex index = indexAt(position);
    return fixRect(index).contains(position) || moreFixesRect(index).contains(position);
}

} // namespace netloom::ui
