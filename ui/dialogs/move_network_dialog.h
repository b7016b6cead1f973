#pragma once

#include "core/operations/renumbering.h"

#include <QDialog>

class QComboBox;
class QLineEdit;
class QPlainTextEdit;

namespace netloom::ui {

class Notice;

/// Asks where one range of a vnet should go, and shows what would follow and what would not.
class MoveNetworkDialog : public QDialog
{
    Q_OBJECT

public:
    /// `ranges` are the vnet's operations::movableRanges().
    MoveNetworkDialog(Network network, ResourceId vnet, QList<net::Prefix> ranges, QWidget *parent);

    /// The move as it is typed now.
    Result<operations::Renumbering> renumbering() const;

private:
    void offerNextRange();
    void showPreview();

    Network m_network;
    ResourceId m_vnet;
    QList<net::Prefix> m_ranges;
    QComboBox *m_from;
    QLineEdit *m_to;
    Notice *m_remark;
    QPlainTextEdit *m_changes;
    QPushButton *m_move = nullptr;
};

} // namespace netloom::ui
