#pragma once

#include "core/operations/exporting.h"
#include "ui/document/latest_job.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QLabel;
class QPlainTextEdit;

namespace netloom::ui {

class ClusterPicker;
class Editor;
class PictureSettings;

/// The choices of an export. Each target for manifests is marked with whether it fits the others.
class ExportForm final : public QWidget
{
    Q_OBJECT

public:
    /// It starts with the target that suits `cluster`, which may be null, and in the mode that suits the
    /// document unless one is given. `network` is the editor's.
    ExportForm(const Editor &editor, Network network, ResourceId cluster,
               std::optional<formats::NetworkMode> mode);

    const formats::ExportTarget &target() const;
    operations::ExportRequest request(const QString &fileName) const;
    PictureSettings &picture() const { return *m_picture; }

    void showVariables(const QList<Placeholder> &variables);

signals:
    void changed();

private:
    void fillChoices(std::optional<formats::NetworkMode> mode);
    void layOut();
    void chooseSuitableTarget();
    void followChoices();
    void startFitting();
    void showFits(const QList<Status> &fits);

    const Network m_network;
    const QString m_homePath;

    ClusterPicker *m_cluster;
    QComboBox *m_target;
    QLabel *m_targetHelp;
    QWidget *m_manifestSettings;
    QComboBox *m_version;
    QComboBox *m_mode;
    QLabel *m_modeHelp;
    QPlainTextEdit *m_variables;
    QCheckBox *m_resolve;
    PictureSettings *m_picture;

    LatestJob<QList<Status>> m_fitter; ///< Tries every target for manifests, which come first in the list.
};

} // namespace netloom::ui
