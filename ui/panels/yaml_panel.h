#pragma once

#include "ui/document/editor.h"

#include <QWidget>

class QComboBox;
class QToolButton;

namespace netloom::ui {

class ClusterPicker;
class Notice;
class YamlView;

/// The design as Save or an export would write it, kept current while the panel is visible.
class YamlPanel : public QWidget
{
    Q_OBJECT

public:
    explicit YamlPanel(Editor &editor, QWidget *parent = nullptr);

    /// The choice of format and file, for the caller to place where it takes no lines from the text.
    QWidget *controls() const { return m_controls; }

protected:
    void showEvent(QShowEvent *event) override;

private:
    using Rendering = Result<QList<formats::File>>;

    void startRendering();
    void takeRendering(const Rendering &rendering);
    void showChosenFile();

    Editor &m_editor;
    QWidget *m_controls;
    QComboBox *m_format;
    QComboBox *m_file;
    ClusterPicker *m_cluster;
    QToolButton *m_copy;
    Notice *m_refusal;
    YamlView *m_view;
    QList<formats::File> m_files;
    LatestJob<Rendering> m_renderer;
};

} // namespace netloom::ui
