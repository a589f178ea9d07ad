// The options of network programs that take a value, from each program's own help. One that is missing here would have
// its value taken for a host or a file; a switch that is wrongly here would swallow one.
import type { OptionSyntax } from '../../shell/options.ts'

export const CURL: OptionSyntax = {
  valued: `
    abstract-unix-socket alt-svc aws-sigv4 cacert capath E:cert cert-type ciphers K:config connect-timeout connect-to
    C:continue-at b:cookie c:cookie-jar create-file-mode crlfile curves d:data data-ascii data-binary data-raw
    data-urlencode delegation dns-interface dns-ipv4-addr dns-ipv6-addr dns-servers doh-url D:dump-header ech egd-file
    engine etag-compare etag-save expect100-timeout F:form form-string ftp-account ftp-alternative-to-user ftp-method
    P:ftp-port ftp-ssl-ccc-mode happy-eyeballs-timeout-ms haproxy-clientip H:header hostpubmd5 hostpubsha256 hsts interface
    ip-tos ipfs-gateway json keepalive-cnt keepalive-time key key-type krb libcurl limit-rate local-port login-options
    mail-auth mail-from mail-rcpt max-filesize max-redirs m:max-time netrc-file noproxy oauth2-bearer o:output output-dir
    parallel-max pass pinnedpubkey preproxy proto proto-default proto-redir x:proxy proxy-cacert proxy-capath proxy-cert
    proxy-cert-type proxy-ciphers proxy-crlfile proxy-header proxy-key proxy-key-type proxy-pass proxy-pinnedpubkey
    proxy-service-name proxy-tls13-ciphers proxy-tlsauthtype proxy-tlspassword proxy-tlsuser U:proxy-user proxy1.0 pubkey
    Q:quote random-file r:range rate e:referer X:request request-target resolve retry retry-delay retry-max-time
    sasl-authzid service-name socks4 socks4a socks5 socks5-gssapi-service socks5-hostname Y:speed-limit y:speed-time stderr
    t:telnet-option tftp-blksize z:time-cond tls-max tls13-ciphers tlsauthtype tlspassword tlsuser trace trace-ascii
    trace-config unix-socket T:upload-file url url-query u:user A:user-agent variable vlan-priority w:write-out
    expand-url:url expand-data:data expand-json:json expand-form:form expand-header:header`,
  wholeSwitches: /^--(?:head|crlf|netrc|parallel|ftp-ssl(?:-ccc)?|socks5-gssapi|keepalive)$/,
}

export const WGET: OptionSyntax = {
  // `n` stands for -nc, -nv and the like, whose second letter is no option of its own.
  valued: `
    n e:execute o:output-file a:append-output report-speed i:input-file B:base config rejected-log t:tries
    retry-on-http-error O:output-document start-pos progress T:timeout dns-timeout connect-timeout read-timeout w:wait
    waitretry Q:quota bind-address limit-rate restrict-file-names prefer-family user password use-askpass local-encoding
    remote-encoding P:directory-prefix cut-dirs http-user http-password default-page header compression proxy-user
    proxy-password referer U:user-agent load-cookies save-cookies post-data post-file method body-data body-file
    secure-protocol certificate certificate-type private-key private-key-type ca-certificate ca-directory crl-file
    pinnedpubkey ciphers ftp-user ftp-password warc-file warc-header warc-max-size warc-dedup warc-tempdir l:level
    A:accept R:reject accept-regex reject-regex regex-type D:domains exclude-domains follow-tags ignore-tags
    I:include-directories X:exclude-directories`,
  wholeSwitches: /^--(?:proxy)$/,
}

/** Options may follow the destination too, up to the first word of the command. */
export const SSH: OptionSyntax = { valued: 'B b c D E e F I i J L l m O o P p Q R S W w', maxOperands: 2 }
export const SCP: OptionSyntax = { valued: 'c D F i J l o P S X' }
export const SFTP: OptionSyntax = { valued: 'B b c D F i J l o P R S s X' }

export const RSYNC: OptionSyntax = {
  valued: `
    info debug stderr backup-dir suffix chmod checksum-choice cc B:block-size e:rsh rsync-path max-delete max-size
    min-size max-alloc partial-dir usermap groupmap chown timeout contimeout modify-window T:temp-dir compare-dest
    copy-dest link-dest compress-choice zc compress-level zl skip-compress f:filter exclude exclude-from include
    include-from files-from copy-as address port sockopts outbuf M:remote-option out-format log-file log-file-format
    password-file early-input bwlimit stop-after stop-at write-batch only-write-batch read-batch protocol iconv
    checksum-seed`,
}

/** OpenBSD's nc, the traditional one and ncat together. */
export const NETCAT: OptionSyntax = {
  valued: `
    I i M m O P p q s T V W w X g G o x:proxy e:exec c:exec sh-exec:exec lua-exec proxy-type proxy-auth source
    source-port wait idle-timeout output ssl-cert ssl-key ssl-trustfile`,
}

/** HTTPie, and xh, which copies it. */
export const HTTPIE: OptionSyntax = {
  valued: `
    a:auth A:auth-type o:output p:print s:style pretty boundary raw session session-read-only proxy max-redirects timeout
    verify ssl ciphers cert cert-key default-scheme`,
}

export const GIT: OptionSyntax = {
  valued: 'C c b:branch o:origin j:jobs depth git-dir work-tree reference filter template config push-option',
}
