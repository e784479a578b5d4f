The Java libraries in Preceptor, with the licences that their makers declare.
<#list dependencyMap as entry>
<#assign library = entry.getKey()/>

${library.groupId}:${library.artifactId} ${library.version}<#if library.url??>, ${library.url}</#if>
<#list library.licenses as licence>
    ${licence.name!""}<#if licence.url??>, ${licence.url}</#if>
<#else>
    None declared to Maven: see its source repository.
</#list>
</#list>
