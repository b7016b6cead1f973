#pragma once

#include "core/operations/checking.h"
#include "core/operations/document.h"

#include <QObject>

class QUndoStack;

namespace netloom::ui {

/// One open document: its design, undo stack, selection and latest analysis. Every view mirrors an Editor,
/// and changes the design only through it.
class Editor : public QObject
{
    Q_OBJECT

public:
    explicit Editor(QObject *parent = nullptr);

    /// Always current.
    const Design &design() const;
    /// Of the newest snapshot whose analysis has finished, off the UI thread. It may lag behind design().
    const operations::Analysis &analysis() const;
    bool isAnalysisCurrent() const;
    /// The network of design(), resolved on the spot if the analysis lags. For gestures that work out an
    /// edit.
    Network currentNetwork() const;

    /// Starts over with another document and an empty undo stack.
    void setDocument(const operations::Document &document);

    /// Makes one undo step, called `text`, unless the edit changes nothing. Edits in a row with the same
    /// non-empty `mergeKey` become one step.
    void perform(const QString &text, const Edit &edit, const QString &mergeKey = {});
    QUndoStack *undoStack() const;

    /// Resources that leave the design leave the selection too.
    const QList<ResourceId> &selection() const;
    void setSelection(const QList<ResourceId> &ids);

signals:
    void documentReplaced();
    void designChanged();
    void analysisChanged();
    void selectionChanged();
};

} // namespace netloom::ui
