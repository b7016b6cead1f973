#pragma once

#include "core/operations/checking.h"
#include "core/operations/document.h"
#include "core/operations/drawing.h"
#include "core/operations/version_raising.h"
#include "ui/document/latest_job.h"
#include "ui/document/offerings.h"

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
    const Design &design() const { return m_design; }
    /// Of the newest snapshot whose analysis has finished, off the UI thread. It may lag behind design().
    const operations::Analysis &analysis() const { return m_analysis; }
    bool isAnalysisCurrent() const { return !m_resolver.isPending() && !m_analyser.isPending(); }
    /// The network of design(), resolved on the spot if the analysis lags. For gestures that work out an
    /// edit.
    Network currentNetwork() const;
    /// The same with its findings, for what must not act on an older verdict.
    operations::Analysis currentAnalysis() const;

    const operations::Document &document() const { return m_document; }
    /// Starts over with another document and an empty undo stack. Its first analysis is made on the spot.
    void setDocument(const operations::Document &document);
    /// Whether design() differs from what was opened or last saved.
    bool isModified() const { return m_document.hasUnsavedText() || m_design != m_document.design(); }
    Status save(operations::Document::OnConflict onConflict = operations::Document::OnConflict::Refuse);
    Status saveAsDesign(const QString &path);

    /// Makes one undo step, called `text`, unless the edit changes nothing. Edits in a row with the same
    /// non-empty `mergeKey` become one step. False if the edit is held back: see editRefused() and
    /// raiseOffered().
    bool perform(const QString &text, const Edit &edit, const QString &mergeKey = {});
    /// The same for a gesture, whose remark is then announced.
    bool perform(const operations::Addition &gesture, QString mergeKey = {});
    /// Makes the edit that was last held back, with any raise of a version, unless another has come since.
    void performHeldEdit();
    /// The gesture, or else why the open files have no place for it.
    Result<operations::Addition> preview(const Result<operations::Addition> &gesture) const;
    /// Deletes the resources, or says why not.
    void remove(const QList<ResourceId> &ids);
    /// Works the fix out again for design(), and performs it.
    Status applyFix(const rules::Finding &finding, qsizetype fixIndex = 0);
    QUndoStack *undoStack() const { return m_undoStack; }

    /// Resources that leave the design leave the selection too.
    const QList<ResourceId> &selection() const { return m_selection; }
    void setSelection(const QList<ResourceId> &ids);

    const Variables &environment() const { return m_environment; }
    void setEnvironment(const Variables &variables);
    /// Values that the user tries out. They serve checks and plans, and are never saved.
    const Variables &previewValues() const { return m_previewValues; }
    /// An empty `value` takes the variable's preview value away.
    void setPreviewValue(const QString &name, const QString &value);
    /// What wins over the design's own variables: the preview values, and then the environment.
    Variables overrides() const;

    /// For the inspector's suggestions.
    const Offerings &offerings() const { return m_offerings; }
    void setOfferings(const Offerings &offerings) { m_offerings = offerings; }

signals:
    void documentReplaced();
    void documentSaved();
    void designChanged();
    /// currentNetwork() has come, ahead of its findings.
    void networkResolved();
    void analysisChanged();
    void selectionChanged();
    /// The open files have no place for an edit, which was therefore not made.
    void editRefused(const QString &text, const netloom::Error &reason);
    /// An edit needs newer versions of some objects, and waits for performHeldEdit().
    void raiseOffered(const QList<netloom::operations::VersionRaise> &raises);
    /// An edit was taken, even if it changed nothing.
    void editAccepted();
    /// Something about an edit that the user may not expect.
    void remarked(const QString &text);
    /// A gesture has put the resource where it needs more. An edit with `mergeKey` joins that gesture's step.
    void leftUnsettled(netloom::ResourceId id, const QString &mergeKey);

private:
    class Step;

    struct HeldEdit
    {
        QString text;
        Design edited;
        QString mergeKey;
    };

    bool push(const HeldEdit &edit, const QList<operations::VersionRaise> &raises);
    void showDesign(const Design &design);
    void startAnalysis();
    void takeNetwork(const Network &network);
    void takeAnalysis(const operations::Analysis &analysis);
    Status takeSaved(const Result<operations::Document> &saved);

    operations::Document m_document;
    Design m_design;
    operations::Analysis m_analysis;
    Network m_network; ///< The latest, which the analysis may still lack.
    QList<ResourceId> m_selection;
    Variables m_environment;
    Variables m_previewValues;
    Offerings m_offerings;
    QUndoStack *m_undoStack;
    std::optional<HeldEdit> m_held;
    LatestJob<Network> m_resolver;
    LatestJob<operations::Analysis> m_analyser;
};

} // namespace netloom::ui
