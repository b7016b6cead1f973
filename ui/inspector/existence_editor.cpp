#include "ui/inspector/existence_editor.h"

#include "core/analysis/capz_clusters.h"
#include "core/kinds/kinds.h"
#include "ui/style/theme.h"
#include "ui/widgets/layouts.h"

#include <QBoxLayout>
#include <QComboBox>

#include <algorithm>

namespace netloom::ui {

bool ExistenceEditor::suits(const Design &design, ResourceId id)
{
    const Value value = design[id].value(keys::existing);
    return design[id].kind == &kinds::vnet() && (value.isEmpty() || value.toBool().has_value())
           && std::ranges::any_of(design.resources(), [id](const Resource *cluster) {
                  return capz::hasNestedNetwork(*cluster) && cluster->value(keys::vnet).link() == id;
              });
}

ExistenceEditor::ExistenceEditor(const FieldBinding &binding)
    : FieldEditor(binding)
    , m_answers(new QComboBox)
{
    m_answers->setAccessibleName(binding.field().label);
    m_answers->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_answers->addItems(
        {tr("Not said"), tr("Yes, with the cluster’s subnets"), tr("No, it is to be created")});
    columnLayout(0, this)->addWidget(m_answers);
    connect(m_answers, &QComboBox::activated, this, [this](int answer) {
        writableBinding().set(answer == NotSaid ? Value() : Value::boolean(answer == Yes));
        showValue();
    });
}

void ExistenceEditor::markFindings(const QList<rules::Finding> &findings)
{
    markSeverity(*m_answers, worstOf(findings));
}

void ExistenceEditor::focusItem(qsizetype /*item*/)
{
    m_answers->setFocus();
}

void ExistenceEditor::showValue()
{
    const std::optional<bool> exists = binding().value().toBool();
    if (exists)
        m_answers->setCurrentIndex(*exists ? Yes : No);
    else
        m_answers->setCurrentIndex(NotSaid);
}

} // namespace netloom::ui
