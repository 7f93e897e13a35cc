# Push the image to your registry and name it below. Live classes need a PostgreSQL database:
#   kubectl create secret generic bayesdash --from-literal=database=postgresql://USER:PASSWORD@HOST/NAME
#   kubectl apply -f deploy/kubernetes.yaml
apiVersion: apps/v1
kind: Deployment
metadata:
  name: bayesdash
spec:
  replicas: 3
  strategy:
    rollingUpdate:
      maxUnavailable: 0
  selector:
    matchLabels:
      app: bayesdash
  template:
    metadata:
      labels:
        app: bayesdash
    spec:
      automountServiceAccountToken: false
      enableServiceLinks: false # they would set variables that start with BAYESDASH_
      securityContext:
        runAsNonRoot: true
        seccompProfile:
          type: RuntimeDefault
      containers:
        - name: bayesdash
          image: bayesdash:0.2.0
          env:
            - name: BAYESDASH_WORKERS
              value: "1"
            - name: BAYESDASH_PROXIES # the Ingress, and any others that add to X-Forwarded-For
              value: "1"
            # Without the secret the five tabs work, and classes say that they have no database.
            - name: BAYESDASH_DATABASE
              valueFrom:
                secretKeyRef: { name: bayesdash, key: database, optional: true }
            - name: BAYESDASH_CLASS_KEY
              valueFrom:
                secretKeyRef: { name: bayesdash, key: class-key, optional: true }
            # No pod can write here, so none can fall back on a SQLite file of its own.
            - name: XDG_DATA_HOME
              value: /nonexistent
          ports:
            - name: http
              containerPort: 8050
          resources:
            requests:
              cpu: "1"
              memory: 300Mi
            limits:
              memory: 1Gi
          securityContext:
            readOnlyRootFilesystem: true
            allowPrivilegeEscalation: false
            capabilities:
              drop: [ALL]
          readinessProbe:
            httpGet: { path: /healthz, port: http }
            periodSeconds: 5
            timeoutSeconds: 3
          livenessProbe:
            httpGet: { path: /healthz, port: http }
            initialDelaySeconds: 20
            timeoutSeconds: 5
          lifecycle:
            preStop:
              exec:
                command: [sleep, "5"] # until the Service has stopped sending requests here
---
apiVersion: v1
kind: Service
metadata:
  name: bayesdash
spec:
  selector:
    app: bayesdash
  ports:
    - port: 80
      targetPort: http
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: bayesdash
spec:
  maxUnavailable: 1
  selector:
    matchLabels:
      app: bayesdash
