#pragma once

#include <QPlainTextEdit>

namespace netloom::ui {

/// Read-only, highlighted YAML.
class YamlView : public QPlainTextEdit
{
    Q_OBJECT

public:
    explicit YamlView(QWidget *parent = nullptr);

    /// Replaces only the part that differs, so the scroll position stays and little is highlighted again.
    void setYaml(const QString &text);

private:
    QString m_text;
};

} // namespace netloom::ui
