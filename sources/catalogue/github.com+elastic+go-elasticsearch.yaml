name: Elasticsearch
sources:
  - func:
      - "/typedapi/core/{search,msearch,scroll,get,mget}.*.{Do,Perform}"
      - "/esapi.{Search,Msearch,Scroll,Get,Mget}Request.Do"
    kind: rag
  - {field: /esapi.Response.Body, kind: rag}
sinks:
  - {field: .Config.Addresses, rule: http-url}
  - {field: ".Config.{Username,Password,APIKey,ServiceToken,Header}", rule: http-header}
traits:
  - {field: [/esapi.Response.StatusCode, /typedapi/types.Hit.Score_], is: metadata}
