name: MinIO
sources:
  # Whoever can write to a bucket chooses its objects' content, keys and metadata.
  - func:
      - ".Client.{GetObject,GetObjectAnnotation,SelectObjectContent,GetObjectTagging}"
      - ".Client.{ListObjects,ListObjectsIter,ListUnsorted,ListIncompleteUploads,ListObjectAnnotations,Listen*Notification}"
      - ".Core.{GetObject,ListObjects,ListObjectsV2,ListMultipartUploads}"
    kind: web
  - func: &stat ".Client.{StatObject,GetObjectACL}"
    kind: web
    at: [result0.ContentType, result0.ContentEncoding, result0.Metadata, result0.Headers, result0.UserMetadata, result0.UserMetadataStripped, result0.UserTags]
  - {func: .Client.PromptObject, kind: llm}
  # The content that FGetObject sends to a file.
  - {func: .New, kind: web, at: "result0.#download"}
  - {func: .NewCore, kind: web, at: "result0.Client.#download"}
sinks:
  - {func: [".New{,Core}", .Client.SetS3TransferAccelerate], rule: http-url, at: arg0, as: host}
  - func: "/pkg/credentials.New{IAM,STSAssumeRole,STSClientGrants,STSWebIdentity,STSCertificateIdentity,KubernetesIdentity,CustomTokenCredentials,LDAPIdentity*}"
    rule: http-url
    at: arg0
  - {field: [/pkg/credentials.IAM.Endpoint, "/pkg/credentials.*.STSEndpoint"], rule: http-url}

  - {func: "/pkg/credentials.NewStatic{,V2,V4}", rule: http-header, at: [arg0, arg1, arg2]}
  - {field: ["/pkg/credentials.Value.{AccessKeyID,SecretAccessKey,SessionToken}", "/pkg/credentials.STSAssumeRoleOptions.{AccessKey,SecretKey,SessionToken}"], rule: http-header}
  - {func: [.Client.SetAppInfo, ".GetObjectOptions.Set{,MatchETag,MatchETagExcept}"], rule: http-header}
  - field:
      - ".{PutObject,CopyDest}Options.{UserMetadata,ContentType,ContentEncoding,ContentDisposition,ContentLanguage,CacheControl}"
      - ".PutObjectOptions.{StorageClass,WebsiteRedirectLocation}"
    rule: http-header

  # A key keeps its slashes and dots in the request's path. A bucket's name is validated.
  - func:
      - ".Client.{Get,FGet,Put,FPut,Append,Stat,Remove,Restore,Prompt}Object"
      - ".Client.{Get,Put,Remove}Object{Tagging,Annotation}"
      - ".Client.{Get,Put}Object{LegalHold,Retention}"
      - ".Client.{GetObjectACL,GetObjectAttributes,ListObjectAnnotations,SelectObjectContent,RemoveIncompleteUpload,UpdateObjectEncryption}"
      - ".Core.{GetObject,PutObject,PutObjectPart,ListObjectParts,NewMultipartUpload,CompleteMultipartUpload,AbortMultipartUpload}"
    rule: http-path
    at: arg2
  - {func: ".Core.CopyObject{,Part}", rule: http-path, at: [arg2, arg4]}
  - {field: ".Copy{Src,Dest}Options.Object", rule: http-path}

  - {func: .Client.FGetObject, rule: file-write, at: arg3}
  - {func: .Client.FGetObject, rule: file-content, at: "recv.#download", file: arg3}
  - {func: .Client.FPutObject, rule: file-read, at: arg3}
  - {func: "/pkg/credentials.NewFile{AWSCredentials,MinioClient}", rule: file-read, at: arg0}
  - {field: "/pkg/credentials.File{AWSCredentials,MinioClient}.Filename", rule: file-read}
flows:
  - {func: *stat, from: arg2, to: result0.Key, keep: same}
  # The host stays the client's own.
  - {func: ".Client.Presigned{Get,Head,Put}Object", from: arg2, to: result0.Path}
  - {func: ".Client.Presign{,Header}", from: arg3, to: result0.Path}
traits:
  - {field: ".ObjectInfo.{Size,LastModified,Err}", is: metadata}
  - {func: ".Client.{BucketExists,IsOnline,IsOffline}", is: clean}
