name: Weaviate
sources:
  - func:
      - "/weaviate/graphql.{GetBuilder,Raw,MultiClassBuilder,Explore,AggregateBuilder,Search}.Do"
      - /weaviate/data.ObjectsGetter.Do
    kind: rag
