#include "core/rehearsal/address.h"

#include "core/base/text.h"

namespace netloom::rehearsal {

Address::Address(const QString &path)
    : m_parts(path.split('/', Qt::SkipEmptyParts))
{
    // Clients spell it either way, and Azure answers with this one.
    if (isUnderGroups())
        m_parts[2] = "resourceGroups";
}

bool Address::isCollection() const
{
    return m_parts.size() == groupSize - 1 ? isUnderGroups() : isInProvider() && m_parts.size() % 2 == 1;
}

bool Address::isOperation() const
{
    const qsizetype collection = m_parts.size() - 2;
    return collection >= 2 && !isUnderGroups()
           && (has(collection, u"operations") || has(collection, u"operationResults"));
}

bool Address::isDnsOperation() const
{
    return m_parts.size() == rootSize && isInProvider()
           && (has(rootSize - 2, u"privateDnsOperationStatuses")
               || has(rootSize - 2, u"privateDnsOperationResults"));
}

bool Address::isGroupContents() const
{
    return m_parts.size() == groupSize + 1 && isUnderGroups() && has(groupSize, u"resources");
}

QString Address::type() const
{
    if (!isInProvider())
        return "Microsoft.Resources/resourceGroups";
    QString type = m_parts[groupSize + 1];
    for (qsizetype i = rootSize - 2; i < m_parts.size(); i += 2)
        type += '/' + m_parts[i];
    return type;
}

Address Address::parent() const
{
    if (!isChild())
        return m_parts.size() > groupSize ? group() : Address(prefix(2));
    return Address(prefix(m_parts.size() - (isResource() ? 2 : 1)));
}

bool Address::has(qsizetype index, QStringView word) const
{
    return index < m_parts.size() && equalsIgnoringCase(m_parts[index], word);
}

} // namespace netloom::rehearsal
